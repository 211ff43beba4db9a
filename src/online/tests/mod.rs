mod connection;
mod faces;
mod friends;
mod invites;
mod notices;
mod rooms;
