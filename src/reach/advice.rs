//! Why students may be unable to connect, the likeliest cause first.

use super::current::Reach;
use crate::i18n::{Phrase, phrase};
use crate::platform::{SYSTEM, System};

pub struct Cause {
    pub title: Phrase,
    pub steps: Vec<Phrase>,
    /// To paste into a terminal.
    pub command: Option<String>,
}

fn cause(title: Phrase, steps: impl IntoIterator<Item = Phrase>) -> Cause {
    Cause { title, steps: steps.into_iter().collect(), command: None }
}

impl Reach {
    pub fn likely_causes(&self, has_outdated_slips: bool) -> Vec<Cause> {
        let address = self.address();
        if address.is_local {
            return vec![cause(phrase!("cause-loopback"), [phrase!("cause-loopback-how")])];
        }
        if address.is_offline {
            return vec![cause(phrase!("cause-offline"), [phrase!("cause-offline-how")])];
        }
        let visits = self.visitors.visits();
        let mut causes = Vec::new();
        causes.extend(self.https().trouble.map(|trouble| cause(phrase!("cause-https"), [trouble])));
        if has_outdated_slips {
            causes.push(cause(phrase!("cause-moved"), [phrase!("cause-moved-how")]));
        }
        // Once a device has got through, the network and the firewall let at least that much pass.
        match (visits.last_by_ssh, visits.last_by_web) {
            (None, None) => causes.push(self.firewall()),
            (None, Some(_)) => {
                causes.push(cause(phrase!("cause-ssh-port", port = address.port), [phrase!("cause-ssh-port-how")]))
            }
            (Some(_), _) => {}
        }
        if address.homework_warning().is_some() {
            causes.push(cause(phrase!("cause-other-network"), [phrase!("cause-other-network-how")]));
            causes.push(cause(phrase!("cause-isolation"), [phrase!("cause-isolation-how")]));
        } else {
            causes.push(cause(phrase!("cause-provider"), [phrase!("cause-provider-how", ports = self.open_ports())]));
        }
        if visits.last_by_ssh.is_some() != visits.last_by_web.is_some() {
            causes.push(self.firewall());
        }
        causes.push(cause(phrase!("cause-typing"), [phrase!("cause-typing-how")]));
        let changed_key =
            cause(phrase!("cause-host-key"), [phrase!("cause-host-key-how", fingerprint = &address.fingerprint)]);
        causes.push(Cause { command: Some(address.forget_key()), ..changed_key });
        causes
    }

    fn open_ports(&self) -> String {
        let ports = [Some(self.ports.ssh), self.ports.web, self.ports.https].into_iter().flatten();
        ports.map(|address| address.port().to_string()).collect::<Vec<_>>().join(",")
    }

    fn firewall(&self) -> Cause {
        let title = phrase!("cause-firewall");
        match SYSTEM {
            System::Windows => cause(
                title,
                [phrase!("firewall-windows-open"), phrase!("firewall-windows-tick"), phrase!("firewall-windows-else")],
            ),
            System::MacOs => cause(title, [phrase!("firewall-macos-open"), phrase!("firewall-macos-allow")]),
            System::Linux => {
                let command = format!("sudo ufw allow {}/tcp && sudo ufw allow 5353/udp", self.open_ports());
                Cause { command: Some(command), ..cause(title, [phrase!("firewall-linux")]) }
            }
        }
    }
}
