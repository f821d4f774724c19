//! Puts the errors of online play into words.

use super::Language;
use crate::online::{Error, Refusal};

impl Language {
    pub fn online_error(self, error: Error) -> String {
        use Refusal as R;
        match error {
            Error::BadCode => self.bad_code(),
            Error::BadLetter => self.bad_letter(),
            Error::OwnInviteExpired => self.own_invite_expired(),
            Error::GameExpired => self.game_expired(),
            Error::BadLink => self.bad_invite(),
            Error::NoServer => self.no_server(),
            Error::Refused(R::Unknown) => self.unknown_room(),
            Error::Refused(R::Expired) => self.expired_room(),
            Error::Refused(R::Full) => self.full_room(),
            Error::Refused(R::Version | R::Rules | R::Malformed | R::TooLong) => {
                self.other_version()
            }
            Error::Refused(R::TooFast | R::TooManyGuesses | R::TooManyRooms) => {
                self.too_many_tries()
            }
            Error::Refused(R::TooManyConnections | R::ServerFull) => self.server_full(),
            Error::Refused(R::Unavailable | R::Rejected) => self.server_down(),
        }
    }
}
