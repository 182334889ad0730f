//! The server's lasting identity.

use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::EcdsaKeypair;
use russh::keys::{Algorithm, PrivateKey};
use sha2::{Digest, Sha256};

use crate::error::{Result, error};
use crate::platform;
use crate::store::Folder;

/// A key that can't be read is never replaced: every PC that remembers it would then refuse to connect.
pub fn load_or_create(folder: &Folder) -> Result<PrivateKey> {
    let path = folder.host_key();
    let unusable = |cause: &dyn std::fmt::Display| {
        error!(Storage, "host-key-unusable", path = path.as_path(), cause = cause.to_string())
    };
    match std::fs::read(&path) {
        Ok(stored) => PrivateKey::from_openssh(stored).map_err(|error| unusable(&error)),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).map_err(|error| unusable(&error))?;
            let text = key.to_openssh(LineEnding::LF).map_err(|error| unusable(&error))?;
            platform::write_private(&path, text.as_bytes()).map_err(|error| folder.unusable(&error))?;
            Ok(key)
        }
        Err(error) => Err(unusable(&error)),
    }
}

/// A P-256 key for clients with no Ed25519. It is derived from the stored key, so that it lasts as long as that does
/// and comes back with any backup.
pub fn ecdsa_twin(key: &PrivateKey) -> Option<PrivateKey> {
    let seed = key.key_data().ed25519()?.private.to_bytes();
    let scalar = Sha256::new().chain_update("Recreo host key, ecdsa-sha2-nistp256").chain_update(seed).finalize();
    let secret = p256::SecretKey::from_slice(&scalar).ok()?;
    let pair = EcdsaKeypair::NistP256 { public: secret.public_key().into(), private: secret.into() };
    Some(pair.into())
}
