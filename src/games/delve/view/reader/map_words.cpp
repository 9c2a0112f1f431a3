#include "games/delve/view/reader/map_words.hpp"

#include "core/text.hpp"
#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/view/event_log.hpp"

namespace clew::delve {
namespace {

class MapReader {
 public:
  MapReader(const Context& context, const MapView& map, const SitePrompt& prompt, ui::Transcript& transcript)
      : context_(context), map_(map), prompt_(prompt), transcript_(transcript) {
    flood_inked_map(context.config, state_, flood_);
  }

  void read() {
    tell(ui::listed({position_of(here_), ChamberNote(context_, here_, {}).in_words()}));
    if (const std::string action = prompt_.in_words(context_); !action.empty()) briefing_.push_back(action);
    read_ways();
    read_routes();
    // A site's button comes only once the hero has walked up to it.
    if (map_.hero_has_arrived() && !state_.fight) transcript_.brief(moment(), joined(briefing_, "\n"));
  }

 private:
  int64_t moment() const { return int64_t{state_.level} * most_count + state_.turns; }

  std::string position_of(Tile chamber) const {
    return context_.say("reader.position", {{"column", chamber.x / stride + 1}, {"row", chamber.y / stride + 1}});
  }

  void tell(const std::string& words) {
    transcript_.write(words);
    briefing_.push_back(words);
  }

  /// As a button that walks there, if a click on the map would.
  void offer_walk(const std::string& id, Tile chamber, const std::string& words) {
    const Vec2 place = map_.place_of(chamber);
    if (!map_.window().contains(place) || prompt_.button().contains(place)) return transcript_.write(words);
    transcript_.add_control(context_.canvas, id, Rect::around(place, Vec2(map_.cell())), {.name = words});
  }

  void read_ways() {
    for (const Direction way : maze::directions) {
      if (!labyrinth_.leads(here_, way)) continue;
      const Tile next = step(here_, way, stride);
      const std::string words = ui::listed(
          {context_.say(state_.known[next] == Known::visited ? "reader.old_way" : "reader.new_way",
                        {{"way", context_.word("reader.ways", way)},
                         {"percent", percent_of(risk_at(context_.config, state_, next).total().millionths)}}),
           ChamberNote(context_, next, {}).title()});
      offer_walk(std::string(name_of(way)), next, words);
      briefing_.push_back(words);
    }
  }

  int32_t steps_to(Tile chamber) const { return flood_.distances()[chamber] / stride; }

  /// Gives its words, or nothing where the map shows no way there.
  std::string read_route(const std::string& id, const std::string& name, Tile chamber) {
    if (chamber == here_) return {};
    const maze::Path path = flood_.path_to(chamber);
    if (path.empty()) {
      transcript_.write(ui::listed({name, position_of(chamber), context_.say("map.no_way")}));
      return {};
    }
    std::string words =
        context_.say("reader.route", {{"place", name},
                                      {"steps", steps_to(chamber)},
                                      {"way", context_.word("reader.ways", direction_to(here_, path[1]))}});
    offer_walk(id, chamber, words);
    return words;
  }

  void read_routes() {
    const auto is_new = [&](Tile tile) { return labyrinth_.is_chamber(tile) && state_.known[tile] != Known::visited; };
    const auto nearest = std::ranges::find_if(flood_.reached(), is_new);
    if (nearest != flood_.reached().end() && steps_to(*nearest) > 1)
      briefing_.push_back(read_route("nearest", context_.say("reader.nearest"), *nearest));
    if (std::string route = read_route("stairs", context_.say("reader.stairs"), labyrinth_.exit); !route.empty())
      briefing_.push_back(std::move(route));
    for (const Site& site : labyrinth_.sites) {
      if (site.at == labyrinth_.exit || !is_on_map(state_, site) || is_spent(context_.config, state_, site)) continue;
      read_route("site " + std::to_string(&site - labyrinth_.sites.data()), ChamberNote(context_, site.at, {}).title(),
                 site.at);
    }
  }

  const Context& context_;
  const MapView& map_;
  const SitePrompt& prompt_;
  ui::Transcript& transcript_;
  const State& state_ = context_.state;
  const Labyrinth& labyrinth_ = labyrinth_of(context_.config, state_);
  Tile here_ = state_.at();
  maze::Flood flood_;
  std::vector<std::string> briefing_;
};

}  // namespace

void transcribe_map(const Context& context, const MapView& map, const SitePrompt& prompt, ui::Transcript& transcript) {
  MapReader(context, map, prompt, transcript).read();
}

}  // namespace clew::delve
