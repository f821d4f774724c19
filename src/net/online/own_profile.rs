//! This device's hold on a profile. It has one for each server, whose secret goes to no other.

use super::address::Address;
use crate::protocol::{Name, Profile, ProfileRequest, Request, Secret};

#[derive(Clone, Debug)]
pub struct OwnProfile {
    pub server: Address,
    pub secret: Secret,
    /// What to ask on connecting. It is stored first, so a reply that is lost loses no secret.
    pub request: ProfileRequest,
    /// As last seen.
    pub card: Option<Profile>,
    /// How far the server's list of its results has been counted. `None` until it is first asked for.
    pub results_mark: Option<u64>,
}

impl OwnProfile {
    pub fn new(server: Address, secret: Secret, request: ProfileRequest) -> OwnProfile {
        OwnProfile { server, secret, request, card: None, results_mark: None }
    }

    pub fn message(&self) -> Request {
        Request::Profile(self.secret, self.request)
    }

    pub fn name(&self) -> Option<Name> {
        match self.request {
            ProfileRequest::Register(name) => Some(name),
            _ => self.card.as_ref().map(|card| card.name),
        }
    }

    /// Whether the server has yet to confirm a new secret or a deletion.
    pub fn is_changing(&self) -> bool {
        matches!(self.request, ProfileRequest::Rekey(_) | ProfileRequest::Delete)
    }
}
