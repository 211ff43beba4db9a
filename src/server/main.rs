//! Serves the site and relays online matches. See `katakut-server --help`.

fn main() -> std::process::ExitCode {
    katakut::run_server()
}
