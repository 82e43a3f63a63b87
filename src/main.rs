fn main() -> std::process::ExitCode {
    dara::run()
}
