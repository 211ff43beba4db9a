use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, builder::BoolishValueParser, value_parser};

/// Serves Katakut, and relays its online matches.
#[derive(Parser)]
#[command(name = "katakut-server", version)]
pub struct Flags {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to listen. 0.0.0.0:8080 lets in phones on the same Wi-Fi
    #[arg(
        long,
        env = "KATAKUT_LISTEN",
        value_name = "ADDR:PORT",
        default_value = "127.0.0.1:8080"
    )]
    pub listen: SocketAddr,

    /// The built site [default: `site` beside this program, else `dist`]
    #[arg(long, env = "KATAKUT_SITE", value_name = "DIR")]
    pub site: Option<PathBuf>,

    /// The site's public address, for the picture in a chat app's preview of a link
    #[arg(long, env = "KATAKUT_ADDRESS", value_name = "URL")]
    pub address: Option<String>,

    /// Where SQLite keeps the rooms
    #[arg(
        long,
        env = "KATAKUT_DATA",
        value_name = "DIR",
        default_value = "katakut-data",
        global = true
    )]
    pub data: PathBuf,

    /// Keep the rooms in Valkey or Redis instead, shared with other servers. rediss:// uses TLS
    #[arg(long, env = "KATAKUT_STORE", value_name = "redis://…", hide_env_values = true)]
    pub store: Option<String>,

    /// Use a --store that keeps no append-only file or may evict, and so can lose moves
    #[arg(long, env = "KATAKUT_ALLOW_LOSSY_STORE", value_parser = BoolishValueParser::new())]
    pub allow_lossy_store: bool,

    /// Take each player's address from the last entry of X-Forwarded-For
    #[arg(long, env = "KATAKUT_BEHIND_PROXY", value_parser = BoolishValueParser::new())]
    pub behind_proxy: bool,

    #[command(flatten)]
    pub push: Push,

    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Subcommand)]
pub enum Command {
    /// Copy the data folder's rooms to one file. The server may be running
    Backup { file: PathBuf },
    /// Replace the data folder's rooms with a backup's, keeping a copy. Stop the server first
    Restore { file: PathBuf },
}

#[derive(Args)]
#[command(next_help_heading = "Notices")]
pub struct Push {
    /// One more push service to post to, beside the browsers' own. It can be repeated
    #[arg(long, env = "KATAKUT_PUSH_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    pub push_origin: Vec<String>,

    /// The mailto: or https: contact that push services are given [default: each player's page]
    #[arg(long, env = "KATAKUT_PUSH_CONTACT", value_name = "URL")]
    pub push_contact: Option<String>,
}

/// Those per address are loose, since a school or a mobile carrier puts many players behind one.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Rooms in the store
    #[arg(long, env = "KATAKUT_MAX_ROOMS", value_name = "N", default_value_t = 200_000, value_parser = value_parser!(u32).range(1..))]
    pub max_rooms: u32,

    /// Rooms that one address may create in a day
    #[arg(long, env = "KATAKUT_MAX_ROOMS_PER_ADDRESS", value_name = "N", default_value_t = 2_000, value_parser = value_parser!(u32).range(1..))]
    pub max_rooms_per_address: u32,

    /// Rooms that this server's sockets follow, beyond the first 8 of each
    #[arg(long, env = "KATAKUT_MAX_FOLLOWED_ROOMS", value_name = "N", default_value_t = 400_000, value_parser = value_parser!(u32).range(1..))]
    pub max_followed_rooms: u32,

    /// Connections open to this server, WebSockets or not
    #[arg(long, env = "KATAKUT_MAX_SOCKETS", value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..))]
    pub max_sockets: u32,

    /// Connections open from one address [default: 2000, or fewer if open files are scarce]
    #[arg(long, env = "KATAKUT_MAX_SOCKETS_PER_ADDRESS", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub max_sockets_per_address: Option<u32>,
}
