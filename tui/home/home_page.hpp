#pragma once

#include "tui/home/panels.hpp"
#include "tui/pages/page.hpp"
#include "tui/widgets/prompt.hpp"

#include <functional>
#include <map>

namespace tui::home {

/// What is known of the selection, beyond its row.
struct Details {
    std::string subject; ///< The `subject_of` the choice that they are about.
    std::vector<DetailLine> lines;
};

/// The home screen. Its controls say `quit` once the user has quit or chosen an action, and their `answer` is the
/// subject whose details it wants. It outlasts its displays, so that the user comes back to the same place.
class HomePage final : public Page {
public:
    using MenuOf = std::function<Menu(const Choice&)>;

    HomePage(std::string folder, std::shared_ptr<const Catalog> catalog, MenuOf menu_of);

    void show(std::shared_ptr<const Catalog> catalog, Details details);
    /// With the name and the flags that the user has typed. None if the user has quit.
    const std::optional<Action>& chosen() const { return chosen_; }
    /// Once that has been run.
    void resume(int exit_status);

    void draw(Canvas canvas) override;
    void press(Key key) override;
    bool takes_pasted(Key key) const override { return prompt_.is_open() && key >= ' '; }
    bool takes_mouse() const override { return true; }
    void point(Mouse mouse) override;
    void lose_keyboard() override;
    const Controls& controls() const override { return controls_; }

private:
    enum class Question : std::uint8_t { filter, flags, name };

    void press_own(Key key);
    void answer(Key key);
    void ask(Question question, std::string_view words, std::string text);
    void move_by(int rows);
    void enter(Section section);
    void start(int action);
    void finish(Action action);
    /// After any change: works out the menu of what is selected now.
    void settle();
    std::string flags_key(int action) const;
    /// As it would be run now.
    Action completed(int action) const;
    void draw_title(Canvas line) const;
    void draw_keys_line(Canvas line) const;

    std::string folder_;
    MenuOf menu_of_;
    Lists lists_;
    Menu menu_;
    Details details_;
    int action_ = 0;
    bool in_actions_ = false;
    bool helping_ = false;
    Prompt prompt_;
    Question question_ = Question::filter;
    std::map<std::string, std::string> flags_; ///< By game, section and action.
    std::optional<Action> chosen_;
    std::string made_; ///< A path to go to once it is listed, unless a key comes first.
    std::vector<Run> runs_;
    std::vector<Target> targets_;
    Controls controls_;
};

} // namespace tui::home
