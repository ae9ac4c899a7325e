//! The `tempter` program.

fn main() -> std::process::ExitCode {
    tempter::run()
}
