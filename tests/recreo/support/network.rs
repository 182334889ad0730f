//! A classroom network of namespaces, joined to nothing else. It needs no root.

use std::process::Command;

use super::*;

/// A network and mount namespace, which lasts as long as its one process.
pub struct Machine {
    holder: Client,
}

const HOLD: &str = "ip link set lo up && mount -t tmpfs none /run && echo ready && exec cat";

impl Machine {
    /// The room's switch, which all other machines are plugged into.
    pub fn switch() -> Self {
        let switch = Self::held(Command::new("unshare").args(["--map-root-user", "--net", "--mount"]));
        switch.sh("ip link add room type bridge mcast_snooping 0 && ip link set room up");
        switch
    }

    fn held(unshare: &mut Command) -> Self {
        let path = format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap());
        let mut holder = Client::process(unshare.args(["sh", "-c", HOLD]).env("PATH", path));
        holder.read_until("ready");
        Self { holder }
    }

    /// Another machine, with this address on `eth0`.
    pub fn plug_in(&self, address: &str) -> Self {
        let machine = Self::held(self.command("unshare").args(["--net", "--mount"]));
        self.cable(&machine, "eth0", address);
        machine
    }

    pub fn cable(&self, machine: &Self, interface: &str, address: &str) {
        let pid = machine.holder.pid();
        let port = format!("{interface}-{pid}");
        self.sh(&format!("ip link add {port} type veth peer name {interface} netns {pid}"));
        self.sh(&format!("ip link set {port} master room up"));
        machine.sh(&format!("ip address add {address}/24 dev {interface} && ip link set {interface} up"));
        until("the cable is up", || machine.sh(&format!("ip link show {interface}")).contains("state UP"));
    }

    pub fn move_to(&self, address: &str) {
        self.sh(&format!("ip -4 address flush dev eth0 && ip address add {address}/24 dev eth0"));
    }

    /// What to put before a program to run it on this machine.
    pub fn prefix(&self) -> Vec<String> {
        let enter =
            format!("nsenter --target {} --user --net --mount --preserve-credentials --wd=.", self.holder.pid());
        enter.split(' ').map(String::from).collect()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(&self.prefix()[1..]).arg(program);
        command.env("PATH", format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap()));
        command
    }

    pub fn try_sh(&self, script: &str) -> Ran {
        run(self.command("sh").args(["-c", script]), "")
    }

    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        self.try_sh(script).ok()
    }

    pub fn start(&self, script: &str) -> Client {
        Client::process(self.command("sh").args(["-c", script]))
    }

    /// Starts Avahi, and has the C library ask it for `.local` names, as on a desktop. It also claims `name`.
    pub fn resolve_local_names(&self, name: &str) -> Client {
        let mut avahi = self.start(&format!(
            "cd /run
             replace() {{ printf \"$2\" >$1 && mount --bind $1 /etc/$1; }}
             replace passwd 'root:x:0:0::/run:/bin/sh\\navahi:x:0:0::/run:/bin/sh\\n'
             replace group 'avahi:x:0:\\n'
             replace nsswitch.conf 'hosts: mdns4_minimal\\n'
             printf '[server]\\nhost-name={name}\\nenable-dbus=no\\nuse-ipv6=no\\n' >avahi.conf
             exec avahi-daemon --no-drop-root --no-chroot --no-rlimits --file /run/avahi.conf 2>&1"
        ));
        avahi.read_until("Server startup complete");
        avahi
    }

    /// Empty if nothing answers to that name.
    pub fn look_up(&self, name: &str) -> String {
        self.try_sh(&format!("getent hosts {name}")).out.split(' ').next().unwrap().into()
    }
}
