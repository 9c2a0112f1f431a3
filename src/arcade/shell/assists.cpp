#include "arcade/shell/assists.hpp"

namespace clew::arcade {
namespace {

std::string assist_setting(const GameEntry& entry, const std::string& id) { return "assists." + entry.id + "." + id; }

}  // namespace

std::vector<catalog::Twist> assists_of(const GameEntry& entry, std::string_view mode) {
  return twists_of(entry.definition, entry.definition.rules.latest(), mode, catalog::TwistKind::assist);
}

bool is_assist_on(const Arcade& arcade, const GameEntry& entry, const std::string& id) {
  const Value* stored = arcade.preferences.find(assist_setting(entry, id));
  return stored != nullptr && *stored == Value(true);
}

void turn_assist(Arcade& arcade, const GameEntry& entry, const std::string& id, bool on) {
  arcade.preferences.set(Value::map().set(assist_setting(entry, id), on));
}

std::vector<std::string> chosen_assists(const Arcade& arcade, const GameEntry& entry, std::string_view mode) {
  std::vector<std::string> ids;
  for (const catalog::Twist& assist : assists_of(entry, mode)) {
    if (is_assist_on(arcade, entry, assist.id)) ids.push_back(assist.id);
  }
  return ids;
}

}  // namespace clew::arcade
