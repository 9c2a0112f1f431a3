#include "arcade/shell/arcade.hpp"

#include "arcade/shell/stored_keys.hpp"
#include "arcade/shell/stored_tips.hpp"
#include "catalog/game_list.hpp"
#include "content/translation.hpp"
#include "core/text.hpp"
#include "ui/rich_text.hpp"

namespace clew::arcade {

Arcade::Arcade(platform::Platform& machine, Hooks given) : Host(machine), hooks(std::move(given)) {
  for (const sim::GameDefinition* game : catalog::games()) entries.emplace_back(*game, preferences);
  featured_ = &entries.front();
  frontend.letter_on = [&machine](ui::Control key) { return machine.letter_on(key); };
  for (const stage::Half half : every<stage::Half>)
    frontend.halves[index_of(half)] = stored_keys(preferences, id_of(half), stage::default_keys(half));
  frontend.tips = tips_kept_in(preferences);
  settle_language();
  if (settings_.full_screen) platform.set_full_screen(true);
  apply_settings();
  restart_governor();
}

void Arcade::apply_settings() {
  frontend.mixer.set_volumes({share(settings_.music), share(settings_.effects), share(settings_.voice)});
  frontend.graphics.brightness = share(settings_.brightness);
  frontend.comfort = {settings_.shake, settings_.head_bob, settings_.flashes,
                      static_cast<float>(settings_.wider_view.value)};
  ui.text_scale = share(settings_.text_size);
}

void Arcade::change_settings(const Settings& settings) {
  const Value changes = changes_between(std::exchange(settings_, settings), settings);
  preferences.set(changes);
  apply_settings();
  if (changes.find("full_screen") != nullptr) platform.set_full_screen(settings.full_screen);
  if (changes.find("language") != nullptr) settle_language();
  if (changes.find("quality") != nullptr) restart_governor();
}

void Arcade::choose_language(const std::string& code) {
  hooks.language.clear();
  preferences.set(Value::map({{"language", code}}));
  settings_.language = code;
  settle_language();
}

void Arcade::settle_language() {
  std::vector<std::string> wanted{hooks.language, settings_.language};
  wanted.insert(wanted.end(), hooks.locales.begin(), hooks.locales.end());
  language_ = content::first_language_of(wanted);
  // The page has guessed at a language, and must be told even of the one that is spoken.
  if (hooks.fetch_language) hooks.fetch_language(language_);
  take_up_language();
}

void Arcade::take_up_language() {
  if (speaks_language() || (hooks.fetch_language && !hooks.fetch_language(language_))) return;
  frontend.text = content::Phrases(language_);
  spoken_ = language_;
  trace(Value::map({{"type", "language"}, {"language", language_}}));
}

void Arcade::restart_governor() {
  governor.start(settings_.quality, render::Graphics::is_software(), platform.size().width * platform.size().height);
}

GameEntry& Arcade::entry(std::string_view id) {
  return *std::ranges::find(entries, catalog::game_named(id).rules.id, &GameEntry::id);
}

void Arcade::feature(const GameEntry& entry) {
  if (&entry != featured_) frontend.graphics.leave(featured_->definition.asset_path(""));
  featured_ = &entry;
  frontend.dress_for(entry.profile);
}

bool Arcade::shortcut(ui::Control letter) const {
  return std::ranges::any_of(frontend.devices.presses(), [&](ui::Control key) {
    if (!is_key(key) || !frontend.devices.shortcut(key)) return false;
    // A layout with no Latin letters has its shortcuts where a US keyboard does.
    const std::string borne = lower_case(platform.letter_on(key));
    return borne.size() == 1 ? borne == name_of(letter) : key == letter;
  });
}

bool Arcade::pressed_in_menu(stage::Action action) const {
  return std::ranges::any_of(frontend.bindings[index_of(action)],
                             [&](ui::Control control) { return ui.pressed(control) && !ui.is_menu_control(control); });
}

std::string Arcade::key_in_menu(stage::Action action) const {
  const bool pad = frontend.devices.last_used() == ui::Device::pad;
  for (const ui::Control control : frontend.bindings[index_of(action)]) {
    if (is_pad(control) == pad && !ui.is_menu_control(control)) return frontend.name_of_key(control);
  }
  return {};
}

void Arcade::copy(const std::string& copied, std::string notice) {
  copy_notice_ = std::move(notice);
  platform.copy(copied);
}

void Arcade::complain(const std::string& line) {
  platform.log(line);
  trace(Value::map({{"type", "notice"}, {"text", line}}));
  toasts.add({.text = ui::literal(content::translated_message(text, line)), .is_problem = true, .seconds = 9});
}

void Arcade::export_file(const std::string& name, const std::string& bytes) {
  try {
    const std::string place = platform.export_file(name, bytes);
    trace(Value::map({{"type", "exported"}, {"file", place}}));
    toasts.add({.text = text("notice.exported", {{"file", ui::literal(place)}}), .seconds = 6});
  } catch (const Error& error) {
    complain(error.what());
  }
}

void Arcade::trace(const Value& line) const {
  if (hooks.trace) hooks.trace(line);
}

}  // namespace clew::arcade
