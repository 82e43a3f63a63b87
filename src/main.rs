/// glibc's allocator is slow when one thread frees what another took. This one serves SQLite too.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    dara::run()
}
