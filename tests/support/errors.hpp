// Catches an Error's message, so that a test can check what a person would read.
#pragma once

#include <string>

#include "core/error.hpp"

namespace clew::test {

template <class Action>
std::string error_of(Action&& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace clew::test
