#include "games/knight/view/descent/gauges.hpp"

#include "games/knight/rules/descent/creatures.hpp"
#include "games/knight/rules/descent/floors.hpp"
#include "games/knight/view/descent/looks.hpp"

namespace clew::knight::descent {

Gauges::Gauges(stage::Stage& stage, const State& state) : stage_(stage), links_(state.descent->links) {
  // Decoding the sheet in the middle of a fight would cost a frame.
  stage.graphics.art.picture("games/knight/notebook");
}

void Gauges::animate(const State& state, float dt) {
  const int32_t links = state.descent->links;
  since_link_ = std::exchange(links_, links) < links ? 0 : since_link_ + dt;
}

void Gauges::draw_charms(const Sight& sight) const {
  const std::vector<Charm>& charms = sight.state.descent->charms;
  const stage::HudLayout::Inside inside = stage_.hud.enter(looks->charms);
  // All the sockets and then all the pictures, which is two draw calls.
  for (const render::Drawing* layer : {&looks->socket, &looks->charm}) {
    for (int32_t slot = 0; slot < std::ssize(charms); ++slot) {
      layer->draw(stage_.ui.canvas(), stage_.graphics.art,
                  inside.box.column(slot, sight.config.tuning.descent->charms, 0),
                  {{"charm", notebook_picture(stage_.graphics.art, name_of(charms[slot]))}});
    }
  }
}

void Gauges::draw(const Sight& sight) const {
  const Run& run = *sight.state.descent;
  draw_charms(sight);
  if (run.links > 0) {
    const float left = static_cast<float>(run.chain_left) / sight.config.tuning.descent->clock.chain_ticks;
    stage_.hud.draw(
        looks->chain,
        {{"links", stage_.text("knight.hud.chain", {{"links", run.links}})}, {"left", left}, {"age", since_link_}});
  }
  if (const Enemy* queen = queen_of(sight.floor()); queen != nullptr && queen->chasing)
    stage_.hud.draw(looks->queen, {{"health", static_cast<float>(queen->hp()) / queen->traits->toughness}});
}

std::string heading_of_offer(const content::Phrases& text, const Config& config, const State& state) {
  const Forecast ahead = forecast(config.seed, state.level + 1);
  const auto many = [&](std::string_view id) { return text(std::string("knight.many.").append(id)); };
  const EnemyKind enemy = has_queen(state.level + 1) ? EnemyKind::queen : ahead.enemy;
  std::string below =
      text("knight.offer.below", {{"enemy", many(name_of(enemy))}, {"hazard", many(name_of(ahead.hazard))}});
  const std::vector<Charm>& charms = state.descent->charms;
  if (std::ssize(charms) < config.tuning.descent->charms) return below;
  const std::string oldest = text(std::string("knight.notebook.").append(name_of(charms.front())).append(".name"));
  return text("knight.offer.swap", {{"below", below}, {"charm", oldest}});
}

}  // namespace clew::knight::descent
