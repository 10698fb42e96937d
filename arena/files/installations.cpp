#include "arena/files/installations.hpp"

#include "arena/files/own_program.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_installations = "/bin /dev /etc /lib /lib32 /lib64 /nix /proc /run /sbin /snap /sys "
                                                  "/usr /var/cache /var/lib";
/// Where package managers and version managers keep their files in a home folder.
constexpr std::string_view home_installations =
    ".asdf .bun .cabal .cache .cargo .conda .config/git .config/go .deno .dotnet .gem .ghcup .gradle .ivy2 .julia "
    ".juliaup .local "
    ".m2 .npm .nuget .nvm .opam .pyenv .rbenv .rustup .rvm .sbt .sdkman .stack .volta go/pkg perl5";
constexpr std::string_view installation_variables =
    "CARGO_HOME CONDA_PREFIX GOCACHE GOMODCACHE GOROOT JAVA_HOME PYENV_ROOT RUSTUP_HOME VIRTUAL_ENV XDG_CACHE_HOME";

/// Quicker than `lies_within`, which matters for each file that a bot opens.
bool begins_with_folder(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

std::string_view variable(std::string_view name) {
    const char* const value = std::getenv(std::string(name).c_str());
    return value == nullptr ? "" : value;
}

} // namespace

Installations::Installations(fs::path root, const Paths& stated)
    : root_(std::move(root)), home_settings_(support::home_folder().string() + "/.") {
    const fs::path home = support::home_folder();
    Paths folders = own_program_files();
    folders.insert(folders.end(), stated.begin(), stated.end());
    for (const std::string_view folder : support::split(system_installations, ' ')) folders.emplace_back(folder);
    for (const std::string_view folder : support::split(home_installations, ' ')) folders.push_back(home / folder);
    for (const std::string_view name : support::split(installation_variables, ' '))
        folders.emplace_back(variable(name));
    std::error_code ignored;
    for (const fs::path programs : support::split(variable("PATH"), ':'))
        if (const fs::path prefix = support::plain_path(programs / "..");
            programs.is_absolute() && !support::lies_within(home, prefix) && !support::lies_within(root_, prefix) &&
            fs::is_directory(prefix / "lib", ignored))
            folders.push_back(prefix);
    for (const fs::path& folder : folders) {
        if (!folder.is_absolute()) continue;
        folders_.push_back(support::plain_path(folder));
        if (const fs::path real = fs::canonical(folder, ignored); !real.empty() && real != folders_.back())
            folders_.push_back(real);
    }
}

bool Installations::hold(const fs::path& path) const {
    if (hold_by_name(path.native().find("/.") == std::string::npos ? path : support::plain_path(path))) return true;
    std::error_code missing;
    const fs::path real = fs::canonical(path, missing);
    return !missing && real != path && hold_by_name(real);
}

bool Installations::is_cached(const fs::path& path) {
    return support::lies_within(path, support::home_folder() / ".cache") ||
           support::lies_within(path, variable("XDG_CACHE_HOME"));
}

bool Installations::hold_by_name(const std::string& path) const {
    if (begins_with_folder(path, "/dev/shm")) return false;
    if (path.starts_with("/tmp/hsperfdata_")) return true; // Each JVM opens the counters of all others there.
    // The settings of tools, such as .gitconfig.
    if (path.starts_with(home_settings_) && path.find('/', home_settings_.size()) == std::string::npos) return true;
    const bool in_root = begins_with_folder(path, root_.native());
    if (std::ranges::any_of(folders_, [&](const std::string& folder) {
            return begins_with_folder(path, folder) && !(in_root && begins_with_folder(root_.native(), folder));
        }))
        return true;
    for (fs::path folder = fs::path(path).parent_path(); !in_root && !support::lies_within(root_, folder);
         folder = folder.parent_path())
        if (is_environment(folder)) return true;
    return false;
}

/// Python's and conda's environments, and a Java.
bool Installations::is_environment(const fs::path& folder) const {
    const std::scoped_lock lock(mutex_);
    const auto [known, fresh] = environments_.try_emplace(folder);
    std::error_code ignored;
    for (const char* mark : {"pyvenv.cfg", "conda-meta", "lib/jrt-fs.jar"})
        known->second = known->second || (fresh && fs::exists(folder / mark, ignored));
    return known->second;
}

} // namespace arena
