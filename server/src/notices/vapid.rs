//! The key by which push services know this server (RFC 8292).

use anyhow::{Context, Result};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use p256::elliptic_curve::rand_core::OsRng;
use serde_json::json;
use url::Url;

/// Apple wants a token kept for an hour or more, and no service takes one that outlasts a day.
const TOKEN_KEPT_SECONDS: u32 = 6 * 60 * 60;

pub struct Key {
    signer: SigningKey,
    /// The uncompressed point, in base64url.
    pub public: String,
}

impl Key {
    pub fn generate() -> Self {
        Self::new(SigningKey::random(&mut OsRng))
    }

    pub fn from_secret(secret: &str) -> Result<Self> {
        let signer =
            BASE64.decode(secret).ok().and_then(|bytes| SigningKey::from_slice(&bytes).ok());
        signer.map(Self::new).context("the stored key is damaged")
    }

    fn new(signer: SigningKey) -> Self {
        Self { public: BASE64.encode(signer.verifying_key().to_encoded_point(false)), signer }
    }

    /// The scalar, in base64url, as the store keeps it.
    pub fn secret(&self) -> String {
        BASE64.encode(self.signer.to_bytes())
    }

    /// The `Authorization` of a post to `endpoint` at the time `now`, in Unix seconds.
    ///
    /// Its expiry moves in steps and its signature is deterministic (RFC 6979), so a token is
    /// reused without being kept: by every server, and after a restart.
    pub fn authorization(&self, endpoint: &Url, contact: Option<&str>, now: u32) -> String {
        let expires = (now / TOKEN_KEPT_SECONDS + 2) * TOKEN_KEPT_SECONDS;
        let mut claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": expires});
        if let Some(contact) = contact {
            claims["sub"] = contact.into();
        }
        let header = json!({"typ": "JWT", "alg": "ES256"});
        let signed = [header, claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.signer.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public)
    }
}

#[test]
fn a_token_is_the_same_for_six_hours_at_one_origin_from_any_copy_of_the_key() {
    let key = Key::generate();
    let copy = Key::from_secret(&key.secret()).unwrap();
    let token =
        |key: &Key, endpoint, now| key.authorization(&Url::parse(endpoint).unwrap(), None, now);
    let first = token(&key, "https://push.example/one", 0);
    assert_eq!(token(&copy, "https://push.example/two", 6 * 3_600 - 1), first);
    assert_ne!(token(&key, "https://push.example/one", 6 * 3_600), first);
    assert_ne!(token(&key, "https://other.example/one", 0), first);
}
