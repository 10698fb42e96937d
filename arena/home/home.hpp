// The home screen. A `Finder` searches the folder, menus.hpp says which commands fit what is selected, and details.hpp
// what else is known of it. A command runs as a child process, with just the words that the screen showed, so the home
// screen can do nothing that the command line cannot. Its page is in tui/home.

#pragma once

namespace arena::home {

/// Whether standard input and output are a terminal that can show it.
bool is_available();
/// Until the user quits. Throws Interrupted.
void show();

} // namespace arena::home
