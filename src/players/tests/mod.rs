mod animals;
mod medals;
mod moving;
mod names;
mod properties;
mod saving;
