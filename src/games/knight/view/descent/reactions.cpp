// How the picture and the sound answer Descent's own events.
#include "games/knight/view/reactions.hpp"

#include "games/knight/rules/descent/chain.hpp"
#include "games/knight/view/descent/looks.hpp"

namespace clew::knight {

void Reactions::operator()(const descent::Swung& event) const {
  event.shield ? hero.block() : hero.swing();
  stage.mixer.play(event.shield ? "bump" : "swing");
}

void Reactions::operator()(const descent::Glanced& event) const {
  const auto found = std::ranges::find(sight.before.floor.enemies, event.id, &Enemy::id);
  if (found != sight.before.floor.enemies.end()) effects.play(descent::looks->glanced, place_of(sight, *found));
}

void Reactions::operator()(const descent::Parried& /*event*/) const {
  hero.block();
  effects.play(descent::looks->parried, sight.knight() + aside(-1), stage.text("knight.hud.parry"));
}

void Reactions::operator()(const descent::Linked& event) const {
  constexpr float rise_per_link = 0.1F;
  const Vec2 at = place_of(Tile{event.x, event.y});
  stage.mixer.play("link", {.pitch = 1 + rise_per_link * std::min(event.links, descent::most_paid_links)});
  const int32_t tenths = (event.ticks * 10 + ticks_per_second / 2) / ticks_per_second;
  effects.say(descent::looks->time_won, at + aside(1),
              stage.text("knight.hud.time_won", {{"whole", tenths / 10}, {"tenths", tenths % 10}}));
  if (event.cause != descent::Cause::pit && event.cause != descent::Cause::water) return;
  foes.sink_the_last(at);
  effects.play(event.cause == descent::Cause::pit ? descent::looks->fall : descent::looks->splash, at);
}

void Reactions::operator()(const descent::ChainEnded& event) const {
  if (event.broken) effects.play(descent::looks->chain_broken, sight.knight(), stage.text("knight.hud.broken"));
  if (!event.broken && event.links > 1) stage.mixer.play("chain_lapsed");
}

void Reactions::operator()(const descent::FuseLit& event) const {
  effects.play(descent::looks->fuse_lit, place_of(Tile{event.x, event.y}));
}

void Reactions::operator()(const descent::Burst& event) const {
  effects.play(descent::looks->burst, place_of(Tile{event.x, event.y}));
}

void Reactions::operator()(const descent::Cleared& event) const {
  effects.play(event.ground == Ground::web ? descent::looks->web : descent::looks->crumbled,
               place_of(Tile{event.x, event.y}));
}

void Reactions::operator()(const descent::Webbed& /*event*/) const {
  hero.bump();
  effects.play(descent::looks->web, sight.knight());
}

void Reactions::operator()(const descent::Unleashed& event) const {
  foes.strike(event.id);
  if (event.move != descent::Move::burst) sound_from(name_of(event.move), event.id);
}

void Reactions::operator()(const descent::Enraged& event) const {
  foes.alert(event.id);
  effects.play(descent::looks->enraged, place_of(sight.floor().key));
}

void Reactions::operator()(const descent::Moulted& /*event*/) const {
  effects.play(descent::looks->moulted, sight.knight(), stage.text("knight.notebook.moult.name"));
}

void Reactions::operator()(const descent::FeatDone& event) const {
  effects.play(descent::looks->feat, sight.knight(),
               stage.text(std::string("knight.notebook.").append(name_of(event.feat)).append(".name")));
}

}  // namespace clew::knight
