fn main() -> std::process::ExitCode {
    pubsub::cli::main()
}
