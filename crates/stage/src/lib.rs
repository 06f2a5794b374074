//! Levelsmith's shooter stages: model, rules, generator, game and bot.
