//! `/dara-admin`.

use crate::chat::arguments::Arguments;
use crate::chat::control::{Control, Ruling};
use crate::chat::phrases::{mention, variant_name};
use crate::chat::refusals::channel_list;
use crate::chat::visit::{Answer, Visit, log_game};
use crate::chat::words::say;
use crate::chat::{Message, Reply, Response, UserId, board};
use crate::club::{GameId, Moderator, Refusal, Setting};

impl Visit {
    pub(super) fn moderator(&self) -> Answer<Moderator<'_>> {
        Ok(Moderator::new(&self.visitor, self.manages_server)?)
    }

    pub(in crate::chat) async fn moderate(
        &self,
        subcommand: &str,
        arguments: &Arguments<'_>,
    ) -> Answer {
        let moderator = self.moderator()?;
        let changes = match subcommand {
            "channels" => Vec::from_iter(
                (arguments
                    .boolean("everywhere")?
                    .filter(|&it| it)
                    .map(|_| Setting::AllowEverywhere)
                    .into_iter())
                .chain(arguments.channel("allow")?.map(Setting::AllowChannel))
                .chain(arguments.channel("disallow")?.map(Setting::DisallowChannel)),
            ),
            "threads" => vec![Setting::Threads(arguments.required("enabled", Arguments::boolean)?)],
            "variant" => vec![Setting::Variant(arguments.required("variant", Arguments::variant)?)],
            "unbar" => {
                return Ok(self.unbar(arguments.required("member", Arguments::user)?.id).await);
            }
            _ => {
                return self
                    .ask_first(
                        Ruling::named(subcommand).ok_or_else(|| self.unknown_input())?,
                        arguments,
                    )
                    .await;
            }
        };
        let (words, settings) = (self.words, self.club().configure(&moderator, &changes).await?);
        Ok(Reply::private(Message::of_lines([
            say!(words, "admin-title", season = settings.season),
            match settings.channels.as_slice() {
                [] => say!(words, "admin-everywhere"),
                channels => say!(words, "admin-channels", channels = channel_list(channels)),
            },
            if settings.threads {
                say!(words, "admin-threads-on")
            } else {
                say!(words, "admin-threads-off")
            },
            say!(words, "admin-variant", variant = variant_name(settings.variant)),
        ])))
    }

    async fn ask_first(&self, ruling: Ruling, arguments: &Arguments<'_>) -> Answer {
        let (words, key) = (self.words, format!("admin-{}-question", ruling.name()));
        let (question, subject) = match ruling {
            Ruling::End | Ruling::Void => {
                let game = self
                    .club()
                    .game(&self.visitor, arguments.required("game", Arguments::game)?)
                    .await?;
                match game.finish {
                    Some(_) if ruling == Ruling::End => {
                        return Err(Refusal::GameOver(game.id).into());
                    }
                    Some(finish) if finish.void => return Err(Refusal::AlreadyVoid(game.id).into()),
                    _ => (
                        say!(words, key, game = game.id.0, players = board::players(words, &game)),
                        game.id.0,
                    ),
                }
            }
            Ruling::Bar => {
                let member = arguments.required("member", Arguments::user)?.id;
                (say!(words, key, member = mention(member)), member.0)
            }
            Ruling::Season => {
                let season = self.club().server_settings(&self.visitor).await?.season;
                (say!(words, key, season = season), season.into())
            }
        };
        let label = say!(words, format!("button-admin-{}", ruling.name()));
        Ok(Reply::private(self.confirmation(question, &Control::Rule(ruling, subject), label)))
    }

    pub(in crate::chat) async fn rule(&self, ruling: Ruling, subject: u64) -> Answer {
        self.moderator()?;
        let (visit, words) = (self.clone(), self.words);
        let work = async move {
            let (club, moderator) = (visit.club(), visit.moderator()?);
            let done = match ruling {
                Ruling::End => {
                    log_game(GameId(subject));
                    club.close_game(&moderator, GameId(subject)).await?;
                    say!(words, "admin-end-done", game = subject)
                }
                Ruling::Void => {
                    log_game(GameId(subject));
                    club.void_game(&moderator, GameId(subject)).await?;
                    say!(words, "admin-void-done", game = subject)
                }
                Ruling::Bar => {
                    club.set_barred(&moderator, UserId(subject), true).await?;
                    say!(words, "admin-bar-done", member = mention(UserId(subject)))
                }
                Ruling::Season => {
                    let ended = Setting::EndSeason(subject.try_into().unwrap_or(0));
                    say!(
                        words,
                        "admin-season-done",
                        season = club.configure(&moderator, &[ended]).await?.season
                    )
                }
            };
            Ok(done.into())
        };
        Ok(self.soon(Response::Update, work).await)
    }

    async fn unbar(&self, member: UserId) -> Reply {
        let visit = self.clone();
        let work = async move {
            visit.club().set_barred(&visit.moderator()?, member, false).await?;
            Ok(say!(visit.words, "admin-unbar-done", member = mention(member)).into())
        };
        self.soon(Response::Private, work).await
    }
}
