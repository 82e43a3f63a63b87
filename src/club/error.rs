use crate::model::Refusal;
use crate::rules::{Illegal, SetupError};
use crate::store::StoreError;

pub type Result<T, E = ClubError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum ClubError {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a search did not finish")]
    Search,
    #[error("a bug caused a panic")]
    Panic,
}

impl ClubError {
    pub fn is_busy(&self) -> bool {
        matches!(self, ClubError::Store(StoreError::Busy))
    }

    pub fn is_damage(&self) -> bool {
        matches!(self, ClubError::Store(StoreError::Unreadable))
    }
}

impl From<Refusal> for ClubError {
    fn from(refusal: Refusal) -> ClubError {
        ClubError::Refused(refusal)
    }
}

impl From<Illegal> for ClubError {
    fn from(rule: Illegal) -> ClubError {
        Refusal::Illegal(rule).into()
    }
}

impl From<SetupError> for ClubError {
    fn from(error: SetupError) -> ClubError {
        Refusal::Setup(error).into()
    }
}

/// For a list or a view that can do without a row which cannot be read.
pub fn skip_damaged<T>(read: Result<Option<T>, StoreError>) -> Result<Option<T>> {
    match read {
        Err(StoreError::Unreadable) => Ok(None),
        read => Ok(read?),
    }
}
