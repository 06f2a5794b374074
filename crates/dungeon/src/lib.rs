//! Levelsmith's dungeons: model, rules, generator, game and bot.
