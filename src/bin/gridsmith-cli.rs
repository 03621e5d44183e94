//! The command line.

fn main() -> std::process::ExitCode {
    gridsmith::cli::main()
}
