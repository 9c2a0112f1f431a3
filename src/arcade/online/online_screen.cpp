// The way to a server: which one, under what name, and then its rooms and boards.
#include "arcade/online/online_screens.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/sharing/links.hpp"
#include "content/translation.hpp"
#include "net/payloads.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr size_t longest_typed_link = 200;
constexpr size_t longest_typed_code = 8;

/// What `read` finds wrong with an answer; empty if nothing.
template <class Read>
auto fault_by(const content::Phrases& text, Read read) {
  return [&text, read](const std::string& answer) -> std::string {
    try {
      read(answer);
      return "";
    } catch (const Error& error) {
      return ui::literal(content::translated_message(text, error.cause()));
    }
  };
}

class OnlineScreen final : public Screen {
 public:
  explicit OnlineScreen(Arcade& arcade) : arcade_(arcade), online_(arcade.online) {}

  std::string_view name() const override { return "online"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    page_.draw(ui, aside(arcade_, text("online.heading")), [&](Rect& column) {
      ui::add_paragraph(ui, column, status(), ui.theme.body(20));
      ui::add_grid(ui, column, choices(), is_low_screen(arcade_) ? 2 : 1);
      if (online_.server())
        ui::add_paragraph(ui, column,
                          text(online_.unsent() > 0 ? "online.unsent" : "online.sent", {{"count", online_.unsent()}}),
                          ui.theme.note(), 0);
    });
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  std::string status() const {
    const std::optional<platform::ServerAddress>& server = online_.server();
    if (!server) return arcade_.text("online.about");
    const net::Client& client = online_.client();
    const char* key = client.is_online()         ? "online.linked"
                      : client.problem().empty() ? "online.linking"
                                                 : "online.failed";
    return arcade_.text(key, {{"server", ui::literal(server->authority())},
                              {"name", ui::literal(online_.name())},
                              {"reason", ui::literal(content::translated_message(arcade_.text, client.problem()))}});
  }

  std::vector<ui::Choice> choices() {
    const content::Phrases& text = arcade_.text;
    const bool picks_server = arcade_.hooks.address.empty();
    if (!online_.server()) return {{"link", text("online.choose"), [this] { ask_server(); }}, back_choice(arcade_)};
    const GameEntry& entry = arcade_.featured();
    std::vector<ui::Choice> all{
        {"people", text("online.open"),
         [this, &entry] { open_room(arcade_, {.plan = net::Plan{.game = entry.id, .daily = true}}); }},
        {"keys", text("online.join"), [this] { ask_code(); }},
        {"podium", text("online.boards"),
         [this, &entry] { open_server_boards(arcade_, todays_board(arcade_, entry)); }},
        name_choice(arcade_)};
    if (picks_server) all.push_back({"link", text("online.another"), [this] { ask_server(); }});
    all.push_back({"power", text("online.forget"), [this] { forget(); }});
    all.push_back(back_choice(arcade_));
    return all;
  }

  void forget() {
    online_.choose({});
    arcade_.pop();
  }

  void ask_server() {
    open_question(arcade_, {.heading = arcade_.text("online.choose"),
                            .note = arcade_.text("online.choose_about"),
                            .most_letters = longest_typed_link,
                            .is_link = true,
                            .refuse = fault_by(arcade_.text, platform::ServerAddress::parse),
                            .take = [this](const std::string& link) {
                              online_.choose(platform::ServerAddress::parse(link));
                              if (const std::string code = room_in_link(link); !code.empty())
                                open_room(arcade_, {code});
                            }});
  }

  void ask_code() {
    open_question(arcade_, {.heading = arcade_.text("online.join"),
                            .note = arcade_.text("online.join_about"),
                            .most_letters = longest_typed_code,
                            .refuse = fault_by(arcade_.text, net::room_code),
                            .take = [this](const std::string& code) { open_room(arcade_, {net::room_code(code)}); }});
  }

  Arcade& arcade_;
  Online& online_;
  ui::Page page_;
};

}  // namespace

void open_online(Arcade& arcade) {
  if (arcade.hooks.is_served) arcade.online.choose(platform::ServerAddress::parse(arcade.hooks.address));
  arcade.push(std::make_unique<OnlineScreen>(arcade));
}

}  // namespace clew::arcade
