//! A real, small file system that only the server has. It needs no privilege.

use std::process::Command;

use crate::lacks;
use crate::process::Server;

const OWN_MOUNTS: [&str; 4] = ["unshare", "--user", "--map-root-user", "--mount"];
/// A script that leaves no byte free.
pub const FILL: &str = "! cat /dev/zero >disk/filler 2>/dev/null";

/// Mounts 2 MB at `disk`, runs `script`, and starts a server with its rooms in `disk/data`.
/// Gives `None` where that cannot be done.
pub fn start(script: &str, flags: &[&str]) -> Option<Server> {
    let can_mount = Command::new(OWN_MOUNTS[0]).args(&OWN_MOUNTS[1..]).arg("true").output();
    if lacks("Linux's user namespaces", can_mount.is_ok_and(|output| output.status.success())) {
        return None;
    }
    let script = format!(
        r#"mkdir disk && mount -t tmpfs -o size=2m,nr_inodes=32 disk disk && {script} &&
           exec "$0" --data disk/data "$@""#
    );
    Some(Server::start_under(&[&OWN_MOUNTS[..], &["sh", "-c", &script]].concat(), flags))
}

/// A path on that disk, as this process can reach it.
pub fn path(server: &Server, name: &str) -> String {
    format!("/proc/{}/cwd/disk/{name}", server.process.id())
}
