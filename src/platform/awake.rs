//! Keeping the machine from falling asleep by itself. Closing the lid still puts it to sleep.

use std::io;

/// The machine stays awake until this is dropped, or the process dies.
#[cfg(unix)]
pub struct Awake(std::process::Child);

/// The system's own program holds off sleep while `cat` runs, and `cat` runs until its input closes.
#[cfg(unix)]
pub fn stay_awake(why: &str) -> io::Result<Awake> {
    use std::process::{Command, Stdio};
    let mut command = Command::new(if cfg!(target_os = "macos") { "caffeinate" } else { "systemd-inhibit" });
    if cfg!(target_os = "macos") {
        command.arg("-di");
    } else {
        command.args(["--what=idle:sleep", "--who=Recreo", &format!("--why={why}")]);
    }
    command.arg("cat").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Awake)
}

#[cfg(unix)]
impl Drop for Awake {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The machine stays awake until this is dropped, or the process dies.
#[cfg(windows)]
pub struct Awake {
    _release: std::sync::mpsc::Sender<()>,
}

/// Windows ties the request to the thread that made it. The display stays on too, since it may be the projector.
#[cfg(windows)]
pub fn stay_awake(why: &str) -> io::Result<Awake> {
    let (_release, released) = std::sync::mpsc::channel();
    let why = why.to_owned();
    std::thread::Builder::new().spawn(move || {
        let _request = keepawake::Builder::default().idle(true).display(true).reason(why).create();
        let _ = released.recv();
    })?;
    Ok(Awake { _release })
}
