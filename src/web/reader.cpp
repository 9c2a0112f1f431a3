#include "web/reader.hpp"

#include <emscripten/bind.h>

namespace clew::web {
namespace {

std::string id_text(uint64_t id) { return id == 0 ? "" : std::to_string(id); }

/// An `Item` of web/clew.d.ts.
emscripten::val for_page(const ui::Transcript::Item& item) {
  emscripten::val object = emscripten::val::object();
  object.set("role", std::string(name_of(item.role)));
  object.set("name", item.name);
  object.set("value", item.value);
  object.set("on", item.on);
  object.set("available", item.available);
  object.set("id", id_text(item.id));
  object.set("isHotspot", item.is_hotspot);
  object.set("x", item.corner.x);
  object.set("y", item.corner.y);
  object.set("width", item.size.x);
  object.set("height", item.size.y);
  return object;
}

}  // namespace

void Reader::tell() {
  if (transcript.items() != shown_ || transcript.focus() != focus_) {
    shown_ = transcript.items();
    focus_ = transcript.focus();
    const emscripten::val items = emscripten::val::array();
    for (const ui::Transcript::Item& item : shown_) items.call<void>("push", for_page(item));
    page_.call<void>("show", items, id_text(focus_));
  }
  for (const std::string& text : transcript.take_news()) page_.call<void>("say", text);
}

}  // namespace clew::web
