## Starting
serving-already = Recreo is already running. Its desk: { $url }
no-browser = No browser could be opened. Open this address in one: { $url }
window-stays = Recreo is not running in this window. Its settings, such as ssh = "2223" or web = "8081" for another port, go in { $path }. Press Enter to close.
serving-local-web = In a container, that link needs the option: -p 127.0.0.1:{ $port }:{ $port }
serving-domain-desk = The teacher's desk, from anywhere: { $url }
first-admin-from-afar = This server has no admin yet. This link makes one, for { $minutes } minutes, and the command “recreo desk” prints it again: { $url }
desk-link-makes-admin = It makes the first admin, in the next { $minutes } minutes.
desk-link-needs-login = For a link that signs in by itself, name the teacher: desk LOGIN
awake-because = A class is playing

## A laptop that moves
slip-moved = If the address doesn't answer, use the one on the projector. Your code and your pass still work.
slip-moved-by-name = If the address doesn't answer, type “{ $command }”, or use the one on the projector. Your code and your pass still work.
desk-slips-outdated = The printed QR codes lead to { $printed }, but this computer is now at { $current }. The slips still work: students scan the projector's QR code, and type their pass.
desk-print-again = Print { $class }'s again
homework-only-at-school = Students can reach this server only from its own network, and only while it is on. For homework from home, it needs a name on the internet: see “A server for homework” in the docs.

## HTTPS
domain-needs-web = A domain needs the web, which is off. To serve only HTTPS, set web = "127.0.0.1:8080".
domain-with-other-https = With domain, Recreo gets its own certificate. Remove either domain, or tls_cert, tls_key and https_proxy.
https-port-unusable = Cannot listen for HTTPS on { $address } ({ $cause }). Stop the program that has that port, or run Recreo as its packaged service, which may take it. Then restart.
acme-awaited = There is no certificate yet. The running server asks for one, which usually takes under a minute.
acme-name-unknown = The name { $domain } is not in the DNS yet. Add an A record with this server's address, and the certificate follows by itself.
acme-no-answer = The certificate authority did not answer ({ $cause }). Check that this server can reach the internet, and the acme_directory setting.
acme-not-reached = The certificate authority could not reach this server at { $domain } ({ $cause }). Check that the name points here, and that port 443 is open to the internet.
acme-refused = The certificate authority refused ({ $cause }).
acme-root-unusable = The file named by acme_root cannot be used ({ $cause }). It must be a certificate in PEM.
acme-tries-again = { $cause } Next try: { $at }.
desk-https-trouble = HTTPS needs attention. { $cause }

## Students can't connect
connect-title = Students can't connect
connect-none = No other device has reached this server
connect-none-how = That is since { $since }. Try the address from your own phone, on the students' Wi-Fi. This page notices at once.
connect-some = Other devices have reached this server
connect-last-ssh = Last from a terminal: { $at }
connect-last-web = Last from a browser: { $at }
connect-nobody = none yet
connect-addresses = Addresses to try
connect-by-name = By name, which outlasts a change of address, where the network allows it:
connect-other-address = This computer is also on another network:
connect-causes = Likely causes, in order
cause-loopback = Recreo listens only on this computer
cause-loopback-how = Its ssh setting, or --ssh, names a loopback address. Remove that and the web setting, and start Recreo again.
cause-offline = This computer is on no network
cause-offline-how = Join the students' Wi-Fi, or plug in the cable. The new address shows by itself.
cause-https = HTTPS needs attention
cause-moved = The slips have an old address
cause-moved-how = Put the class's page on the projector, since it always has the current address. Each slip's code and pass still work there.
cause-firewall = This computer's firewall keeps them out
firewall-windows-open = Press the Windows key, type “firewall”, and open “Allow an app through Windows Firewall”.
firewall-windows-tick = Choose “Change settings”, find recreo, and tick both “Private” and “Public”. If it isn't listed, add recreo.exe with “Allow another app”.
firewall-windows-else = It takes an administrator's account. An antivirus may have a firewall of its own.
firewall-macos-open = Open System Settings, then Network, Firewall and Options.
firewall-macos-allow = Turn off “Block all incoming connections”, and set recreo to allow them.
firewall-linux = With ufw, run this. With another firewall, open the same ports.
cause-ssh-port = Browsers get through, but nobody has by port { $port }
cause-ssh-port-how = The school's network may block it, or the PCs may have no ssh. Students can play in the browser with the same slip.
cause-other-network = They are on another network
cause-other-network-how = Each device must be on the same Wi-Fi or cable as this computer. Turn off mobile data on the phones, and any VPN, here too.
cause-isolation = The Wi-Fi keeps its devices apart
cause-isolation-how = Guest and campus networks often do. Use the lab's cable, a router of your own or a phone's hotspot. None needs the internet.
cause-provider = The provider's or the school's firewall keeps them out
cause-provider-how = Open the TCP ports { $ports } in the provider's panel, and check that the name points to this server.
cause-typing = The address was mistyped
cause-typing-how = It must be typed exactly as shown, with any port, and in the address bar rather than a search. Scanning the QR code avoids this.
cause-host-key = SSH warns that the host has changed
cause-host-key-how = That PC remembers another server at this address. If the warning shows { $fingerprint }, type this there and try again:
