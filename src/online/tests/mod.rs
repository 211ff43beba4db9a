mod faces;
mod invites;
mod rooms;
mod visits;
