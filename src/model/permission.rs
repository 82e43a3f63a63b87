//! What the bot asks of a server.

/// The permissions that the invite link asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BotPermission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreatePublicThreads,
    SendMessagesInThreads,
}
