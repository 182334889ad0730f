fn main() -> std::process::ExitCode {
    recreo::main()
}
