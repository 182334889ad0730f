//! All that differs between Unix and Windows.

mod awake;

use std::fs::{DirBuilder, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

pub use awake::stay_awake;

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Windows,
    MacOs,
    /// Or any other Unix.
    Linux,
}

pub const SYSTEM: System = if cfg!(windows) {
    System::Windows
} else if cfg!(target_os = "macos") {
    System::MacOs
} else {
    System::Linux
};

/// Creates a folder, and its parents, for the owner alone. On Windows it inherits the user profile's rights.
pub fn create_private_dir(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Opens a file for writing, creating it for the owner alone if it is missing.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let existed = path.exists();
    let file = options.write(true).create(true).truncate(false).open(path)?;
    if !existed {
        hand_to_folder_owner(path);
    }
    Ok(file)
}

/// Replaces a file whole or not at all.
pub fn write_private(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("part");
    let mut file = open_private(&draft)?;
    file.set_len(0)?;
    file.write_all(contents)?;
    file.sync_all()?;
    drop(file);
    rename_durably(&draft, path)
}

/// Renames a file or a directory, and flushes both parent directories so that the new name survives a power cut.
pub fn rename_durably(source: &Path, target: &Path) -> io::Result<()> {
    std::fs::rename(source, target)?;
    sync_parent_directory(target)?;
    if source.parent() == target.parent() { Ok(()) } else { sync_parent_directory(source) }
}

/// Removes a file, and flushes its directory so that the file does not reappear after a power cut.
pub fn remove_durably(path: &Path) -> io::Result<()> {
    std::fs::remove_file(path)?;
    sync_parent_directory(path)
}

/// Does nothing on Windows, where `File::open` refuses a directory.
fn sync_parent_directory(path: &Path) -> io::Result<()> {
    if SYSTEM == System::Windows {
        return Ok(());
    }
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    match File::open(parent).and_then(|directory| directory.sync_all()) {
        // Some network and FUSE file systems cannot flush a directory, and a drop box cannot be opened.
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported | io::ErrorKind::PermissionDenied
            ) =>
        {
            Ok(())
        }
        result => result,
    }
}

/// What tells a file from another that has taken its name.
#[derive(Clone, Copy, PartialEq)]
pub struct FileId(u64, u64);

/// `None` if there is no such file. Windows lets nobody remove an open database, so there all files count as one.
pub fn file_id(path: &Path) -> Option<FileId> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|file| FileId(file.dev(), file.ino()))
    }
    #[cfg(not(unix))]
    path.exists().then_some(FileId(0, 0))
}

/// So that `sudo recreo …` leaves nothing that the service's own user can't open. Only root may give a file away.
pub fn hand_to_folder_owner(path: &Path) {
    #[cfg(unix)]
    if let Some(folder) = path.parent().and_then(|folder| folder.metadata().ok()) {
        use std::os::unix::fs::MetadataExt;
        let _ = std::os::unix::fs::lchown(path, Some(folder.uid()), Some(folder.gid()));
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// Starts listening at once; the future resolves when the operator or the system asks the process to stop.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let hang_up = if ignores_hang_up() { None } else { Some(signal(SignalKind::hangup())?) };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hang_up?.recv().await } => {}
        }
    })
}

/// Whether the process was started to outlive its window, as `nohup` starts it.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    match ignored {
        Some(signals) => signals & 1 == 1,
        // With no /proc, go by what `nohup` also does: it takes the output off the terminal.
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}

/// Starts listening at once; the future resolves when the operator or the system asks the process to stop.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};
    let mut interrupt = ctrl_c()?;
    let mut broken = ctrl_break()?;
    let mut close = ctrl_close()?;
    let mut log_off = ctrl_logoff()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = broken.recv() => {}
            _ = close.recv() => {}
            _ = log_off.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}

/// Has the system close a connection whose other end has vanished. One that is only slow to read gets `patience`.
pub fn keep_alive(socket: &tokio::net::TcpStream, gap: Duration, tries: u32, patience: Duration) -> io::Result<()> {
    let socket = socket2::SockRef::from(socket);
    socket.set_tcp_keepalive(&socket2::TcpKeepalive::new().with_time(gap).with_interval(gap).with_retries(tries))?;
    // No keepalive is sent while output waits to be acknowledged, and Linux would resend that for a quarter of an hour.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(patience.max(gap * (tries + 1))))?;
    #[cfg(not(target_os = "linux"))]
    let _ = patience;
    Ok(())
}

/// Raises the soft limit on open files as far as the system allows, and returns it where there is one.
pub fn raise_open_file_limit() -> Option<u64> {
    if cfg!(unix) { rlimit::increase_nofile_limit(1 << 20).ok() } else { None }
}

/// Whether the console passes arrow keys on as bytes. Windows' doesn't, so its console commands use line mode.
pub const CONSOLE_HAS_FULL_SCREEN: bool = cfg!(unix);

/// Whether `SO_REUSEADDR` only lets a restarted server have its port back. On Windows it lets two servers share one.
pub const REUSES_PORTS_SAFELY: bool = cfg!(unix);

/// Whether a start with no arguments is most likely a double click, in a window that closes with the process.
pub const STARTS_BY_DOUBLE_CLICK: bool = cfg!(windows);
