//! The latest interaction token that reaches each message.
//!
//! An edit by token needs no permission and counts against no rate limit. Tokens are never
//! logged, and stored in the database only until a reply's message id is known.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use lru::LruCache;
use serenity::http::Route;
use serenity::model::id::ApplicationId;

use crate::chat::{MessageId, locked};

/// Discord's 15 minutes, less time for the call itself.
const LIFETIME: Duration = Duration::from_secs(15 * 60 - 20);
/// How many tokens are kept, at a few hundred bytes each. Other messages are edited by channel.
const CAPACITY: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();

#[derive(Clone)]
pub struct Token {
    application: ApplicationId,
    secret: Arc<str>,
    received: Instant,
    /// The message that it reaches, when that is not the interaction's first answer.
    follow_up: Option<MessageId>,
}

impl Token {
    pub fn new(application: ApplicationId, secret: &str) -> Token {
        Token { application, secret: secret.into(), received: Instant::now(), follow_up: None }
    }

    pub fn age(&self) -> Duration {
        self.received.elapsed()
    }

    pub fn for_follow_up(self, message: MessageId) -> Token {
        Token { follow_up: Some(message), ..self }
    }

    pub fn answer_route(&self, interaction: serenity::model::id::InteractionId) -> Route<'_> {
        Route::InteractionResponse { interaction_id: interaction, token: &self.secret }
    }

    pub fn message_route(&self) -> Route<'_> {
        let (application_id, token) = (self.application, &*self.secret);
        match self.follow_up {
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
            Some(id) => {
                Route::WebhookFollowupMessage { application_id, token, message_id: id.0.into() }
            }
        }
    }

    pub fn follow_up_route(&self) -> Route<'_> {
        Route::WebhookFollowupMessages { application_id: self.application, token: &self.secret }
    }
}

pub struct Tokens(Mutex<LruCache<MessageId, Token>>);

impl Default for Tokens {
    fn default() -> Tokens {
        Tokens(Mutex::new(LruCache::new(CAPACITY)))
    }
}

impl Tokens {
    pub fn insert(&self, message: MessageId, token: Token) {
        locked(&self.0).put(message, token);
    }

    pub fn unexpired(&self, message: MessageId) -> Option<Token> {
        locked(&self.0).get(&message).filter(|token| token.age() < LIFETIME).cloned()
    }

    pub fn forget_message(&self, deleted: MessageId) {
        locked(&self.0).pop(&deleted);
    }

    /// Drops a token that Discord has refused, unless a newer one has replaced it meanwhile.
    pub fn forget(&self, message: MessageId, dead: &Token) {
        let mut tokens = locked(&self.0);
        if tokens.get(&message).is_some_and(|token| token.secret == dead.secret) {
            tokens.pop(&message);
        }
    }
}
