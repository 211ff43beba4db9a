mod animals;
mod medals;
mod older;
mod properties;
mod saving;
