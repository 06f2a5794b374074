//! Levelsmith's pill bottles: model, rules, generator, game and bot.
