#include "games/delve/view/site_prompt.hpp"

#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/hero.hpp"

namespace clew::delve {
namespace {

constexpr Vec2 site_button{180, button_height};
/// In chambers.
constexpr Vec2 way_out{0.8F, 0.8F};

struct SiteAction {
  std::optional<Act> act;
  std::string_view icon;
};

std::optional<SiteAction> site_action(const Context& context) {
  const Site* site = site_at(context.config, context.state, context.state.at());
  if (site != nullptr && site->kind == SiteKind::trader) return SiteAction{std::nullopt, "trader"};
  if (site != nullptr && site->kind == SiteKind::event) return SiteAction{Act::answer, "eye"};
  for (const SiteAction action :
       {SiteAction{Act::attack, "sword"}, {Act::pray, "shrine"}, {Act::open, "cache"}, {Act::descend, "stairs"}}) {
    if (context.offers({*action.act})) return action;
  }
  return std::nullopt;
}

}  // namespace

SitePrompt::SitePrompt(const Context& context, const MapView& map, Rect screen) {
  const State& state = context.state;
  kept_clear_.push_back(Rect::around(map.place_of(state.at()), Vec2(map.cell())));
  for (const Direction way : maze::directions) {
    if (labyrinth_of(context.config, state).leads(state.at(), way))
      kept_clear_.push_back(Rect::around(map.place_of(step(state.at(), way, stride)), way_out * map.cell()));
  }
  const std::optional<SiteAction> action = map.hero_has_arrived() ? site_action(context) : std::nullopt;
  if (!action) return;
  act_ = action->act;
  const int32_t lost = as_fighter(context.config, state.hero).max_hp - state.hero.hp;
  // A shrine heals only once, and is not to be spent on nothing.
  const bool wasted = act_ == Act::pray && lost == 0;
  const std::string phrase = wasted ? "buttons.unhurt"
                             : act_ ? std::string("buttons.").append(name_of(*act_))
                                    : "pages.trade";
  const Rect bounds = map.window().inset(-margin).clipped(screen.inset(gap));
  kept_clear_.push_back(place_beside(site_button, kept_clear_, bounds));
  button_ =
      KeyButton{kept_clear_.back(), context.say(phrase, {{"hp", lost}}), action->icon, key::confirm, !wasted, true};
  if (act_ != Act::attack && act_ != Act::answer) return;
  const Vec2 size = note_.emplace(context, state.at(), std::span<const Tile>()).size();
  note_place_ = place_beside(size, kept_clear_, bounds);
  kept_clear_.push_back(note_place_);
}

void SitePrompt::take_input(Context& context) const {
  if (!button_ || !context.takes(*button_)) return;
  if (act_ == Act::answer)
    context.wants_event = true;
  else if (act_)
    context.choose({*act_});
  else
    context.wanted_page = Page::trade;
}

void SitePrompt::draw(const Context& context, bool with_note) const {
  if (note_ && with_note) note_->draw(note_place_);
  if (button_) context.draw(*button_);
}

}  // namespace clew::delve
