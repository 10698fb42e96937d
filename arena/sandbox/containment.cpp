#include "arena/sandbox/containment.hpp"

#include "arena/files/own_program.hpp"
#include "arena/sandbox/advice.hpp"
#include "arena/sandbox/core_pool.hpp"
#include "arena/sandbox/monitored_run.hpp"
#include "arena/sandbox/system_files.hpp"
#include "support/bad_input.hpp"
#include "support/descriptor.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <cstdlib>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

/// Whether a sandbox with these mounts has the path already.
bool is_shown(const fs::path& path, const std::vector<Mount>& mounts) {
    return is_system_path(path) ||
           std::ranges::any_of(mounts, [&](const Mount& mount) { return support::lies_within(path, mount.inside); });
}

/// The user's PATH as far as a sandbox shows it, so that `python3` is the same one where it can be.
std::string search_path_among(const std::vector<Mount>& mounts) {
    const char* const own = std::getenv("PATH");
    std::string path;
    for (const fs::path folder : support::split(own ? own : "", ':'))
        if (is_shown(folder, mounts)) path += folder.string() + ':';
    return path + "/usr/bin:/bin";
}

/// A layer at `place` that starts with what the first mount around it shows there. There is none at the system's
/// places.
std::optional<Mount> layer_at(const fs::path& place, const std::vector<Mount>& mounts) {
    for (const Mount& mount : mounts)
        if (support::lies_within(place, mount.inside))
            return Mount{mount.outside / place.lexically_relative(mount.inside), place};
    if (is_system_path(place) || support::lies_within(place, "/etc") || support::lies_within("/tmp", place) ||
        place == "/dev/shm")
        return std::nullopt;
    return Mount{{}, place};
}

/// Makes layers of the working directory and of `home`, and drops the mounts that others or the layers make needless.
void settle_mounts(SandboxLayout& layout, const fs::path& home) {
    const std::vector<Mount> all = layout.mounts;
    if (const std::optional<Mount> layer = layer_at(layout.working_directory, all)) layout.layers.push_back(*layer);
    const auto holds = [](const Mount& outer, const fs::path& inner) {
        return inner == outer.inside || (!outer.outside.empty() && support::lies_within(inner, outer.inside));
    };
    const auto in_layer = [&](const fs::path& path) {
        return std::ranges::any_of(layout.layers, [&](const Mount& layer) { return holds(layer, path); });
    };
    if (const std::optional<Mount> layer = home.empty() ? std::nullopt : layer_at(home, all);
        layer && !in_layer(home) && !holds(*layer, layout.working_directory))
        layout.layers.push_back(*layer);
    // A mount within another is there already, and would have to be made in a folder that is read-only.
    std::erase_if(layout.mounts, [&](const Mount& inner) {
        return in_layer(inner.inside) || std::ranges::any_of(all, [&](const Mount& outer) {
                   return inner.inside != outer.inside && support::lies_within(inner.inside, outer.inside);
               });
    });
}

} // namespace

Containment::Containment(const Options& options)
    : memory_mb_(options.memory_mb), sandboxed_(options.sandbox), monitored_(options.monitored || memory_mb_ > 0) {
    if (monitored_ && !fs::exists("/proc/thread-self/children"))
        throw BadInput("--memory, --sandbox, --cores and --clock cpu need a kernel with CONFIG_PROC_CHILDREN");
    if (memory_mb_ == 0) return;
    for (const std::string& path : options.readable_paths) {
        std::error_code error;
        const fs::path real = fs::canonical(path, error);
        if (error) throw BadInput("--sandbox-read {}: {}", path, error.message());
        if (support::lies_within("/tmp", support::plain_path(path)))
            throw BadInput("--sandbox-read {} would cover the sandbox's own /tmp; name a path below it", path);
        if (is_system_path(support::plain_path(path))) continue;
        shown_to_all_.push_back({real, support::plain_path(path)});
        shown_user_files_.push_back(support::plain_path(path));
    }
    for (const fs::path& file : own_program_files())
        if (!is_system_path(file)) shown_to_all_.push_back({file, file});
    search_path_ = search_path_among(shown_to_all_);
    cgroups_ = CgroupTree::claim(own_cgroup());
    if (!sandboxed_) return;
    if (!(cgroups_ && cgroups_->divides_cpu()) && !sessions_share_equally()) cores_to_part_ = usable_core_numbers();
    require_sandbox();
}

void Containment::keep_apart(std::vector<Launch>& players, Lane lane) const {
    const auto count = static_cast<int>(players.size());
    for (int player = 0; player < count && !cores_to_part_.empty(); ++player)
        if (players[player].cores.empty()) players[player].cores = part_of_cores(cores_to_part_, lane, player, count);
}

std::string Containment::caps_kept_by() const {
    if (memory_mb_ == 0) return {};
    return cgroups_ ? "cgroup" : sandboxed_ ? "rlimits+sampling" : "sampling";
}

void Containment::require_sandbox() {
    write_system_files(system_files_ = new_private_folder());
    const Completion trial = run_to_end(confine({{"true"}}), std::chrono::seconds(60));
    if (!trial.succeeded)
        throw BadInput("--sandbox cannot be had here, so nothing is played. It takes bubblewrap 0.8 or later (Debian: "
                       "apt-get install bubblewrap) and leave to make namespaces. A trial {}{}{}",
                       trial.fate, quoted_tail(trial.output, 3), advice_on_apparmor(trial.output));
}

bool Containment::shows_to_all(const fs::path& path) const { return is_shown(path, shown_to_all_); }

bool Containment::keeps(const fs::path& path) const {
    return private_root_ && support::lies_within(path, private_root_->path());
}

std::string Containment::find_program(const std::string& name) const {
    if (!sandboxed_) return support::find_program(name);
    for (const fs::path folder : support::split(search_path_, ':'))
        if (support::is_program(folder / name)) return folder / name;
    return {};
}

fs::path Containment::new_private_folder() {
    if (!private_root_) private_root_.emplace(fs::canonical(fs::temp_directory_path()));
    fs::path folder = private_root_->path() / std::to_string(++private_folders_);
    fs::create_directory(folder);
    return folder;
}

fs::path Containment::stand_in_for(const fs::path& path, const std::optional<FileList>& files) {
    const fs::path original = support::plain_path(path);
    if (!sandboxed_ || support::lies_within(original, private_root_->path())) return path;
    if (!copies_.contains(original)) {
        const fs::path copy = new_private_folder() / original.filename();
        copy_files(files ? *files : list_files({original}), original, copy, Readers::anyone);
        copies_[original] = copy;
    }
    return copies_[original];
}

Completion Containment::build(Launch launch, std::chrono::seconds limit) {
    if (!sandboxed_) return run_to_end(launch, limit);
    const fs::path place = support::plain_path(launch.folder);
    const fs::path folder = stand_in_for(place);
    const fs::path build_output = new_private_folder();
    fs::permissions(build_output, fs::perms::all); // For the user nobody. The private root keeps all others out.
    const SandboxLayout layout{Enclosure::sandbox_for_build, {{folder, place}}, place};
    Completion completion = run_to_end(with_monitor(std::move(launch), layout, build_output), limit);
    if (completion.succeeded) {
        fs::remove_all(folder);
        fs::rename(build_output, folder);
    }
    return completion;
}

Launch Containment::confine(Launch launch) {
    if (!monitored_) return launch;
    if (!sandboxed_) return with_monitor(std::move(launch), {Enclosure::open});
    SandboxLayout layout{.working_directory = support::plain_path(launch.folder)};
    Paths reads(launch.reads.size());
    std::ranges::transform(launch.reads, reads.begin(), support::plain_path);
    std::ranges::sort(reads); // A folder comes before what it holds.
    for (const fs::path& path : reads) {
        // The bot's own folder holds what its build made, whatever else shows that place.
        if (!is_shown(path, layout.mounts) && !is_shown(path, shown_to_all_))
            layout.mounts.push_back({stand_in_for(path), path});
        else if (path == layout.working_directory)
            layout.mounts.insert(layout.mounts.begin(), {stand_in_for(path), path});
    }
    return with_monitor(std::move(launch), std::move(layout));
}

Launch Containment::with_monitor(Launch launch, SandboxLayout layout, const std::string& build_output) const {
    layout.mounts.insert(layout.mounts.end(), shown_to_all_.begin(), shown_to_all_.end());
    const auto advice =
        [mounts = layout.mounts,
         places = Paths{layout.working_directory, support::plain_path(launch.home)}](std::string_view errors) {
            return advice_on_missing_file(errors, places, [&](const fs::path& path) { return is_shown(path, mounts); });
        };
    if (sandboxed_) settle_mounts(layout, launch.home.empty() ? fs::path() : support::plain_path(launch.home));
    layout.search_path = search_path_;
    layout.system_files = system_files_;
    Confinement confinement{layout.enclosure, memory_mb_, {}, build_output, cgroups_.get()};
    if (sandboxed_) {
        confinement.bubblewrap = bubblewrap_command(layout);
        confinement.advice = advice;
    }
    launch.supervise = [confinement](const Launch& program) {
        return std::make_unique<MonitoredRun>(program, confinement);
    };
    return launch;
}

void Containment::refuse_link_out(const fs::path& file) const {
    std::error_code ignored;
    if (!sandboxed_ || !fs::is_symlink(file, ignored)) return;
    const fs::path target = fs::weakly_canonical(file, ignored);
    if (!is_system_path(target) &&
        (!support::lies_within(file, private_root_->path()) || !support::lies_within(target, file.parent_path())))
        throw BadInput("{} is a link to {}, which the sandbox does not follow", file.filename().string(),
                       fs::read_symlink(file).string());
}

} // namespace arena
