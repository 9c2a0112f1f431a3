// What a command of `clew` is made of. Only parser.cpp sees the library that parses them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace clew::cli {

constexpr int exit_done = 0;
constexpr int exit_failed = 1;
constexpr int exit_usage = 2;

struct Option {
  /// "--seed", "-o,--output", or a bare name such as "GAME" for a positional argument.
  std::string names;
  /// What its value is called in the help: "N". Empty for a switch, and for a positional argument.
  std::string value;
  std::string help;
  bool required = false;
  bool repeats = false;
  /// Its value names a file that the command writes.
  bool writes = false;

  /// The name by which `Arguments` knows it.
  std::string name() const { return names.substr(names.rfind(',') + 1); }
};

/// `option`, marked as one whose file is written.
inline Option output(Option option) {
  option.writes = true;
  return option;
}

/// What was given, by each option's last name. A value of the wrong form throws a UsageError.
class Arguments {
 public:
  void add(const std::string& name, std::vector<std::string> values) { given_[name] = std::move(values); }

  bool has(const std::string& name) const { return given_.contains(name); }
  std::string text(const std::string& name, std::string_view otherwise = {}) const;
  std::vector<std::string> texts(const std::string& name) const;
  int32_t whole(const std::string& name, int32_t least, int32_t most, int32_t otherwise) const;
  double number(const std::string& name, double least, double most, double otherwise) const;
  /// One of `allowed`, in any letter case.
  std::string choice(const std::string& name, const std::vector<std::string_view>& allowed,
                     std::string_view otherwise) const;
  /// "WxH"
  std::pair<int32_t, int32_t> size(const std::string& name, int32_t least, int32_t most,
                                   std::pair<int32_t, int32_t> otherwise) const;
  std::optional<uint64_t> seed() const;

 private:
  std::map<std::string, std::vector<std::string>> given_;
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Option> options;
  /// Returns the exit status. An Error that it throws is printed, and ends in status 1, or 2 for a UsageError.
  std::function<int(const Arguments&)> run;
  std::vector<Command> subcommands;
};

/// Calls `passes` for each FILE argument, and goes on after one that fails or throws. Returns the exit status.
int for_each_file(const Arguments& arguments, const std::function<bool(const std::string&)>& passes);

/// Throws a UsageError if a file that would be written is one that is read, or is written twice, by any of its names.
void refuse_overwriting(const std::vector<Option>& options, const Arguments& arguments);

/// Parses the command line and runs the command that it names.
int run_command(const Command& root, int argc, char** argv);

}  // namespace clew::cli
