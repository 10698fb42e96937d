#include "arena/frozen/frozen_files.hpp"

#include "arena/frozen/json_file.hpp"
#include "support/output_file.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;
using Form = ListedFile::Form;

constexpr std::array<std::pair<const char*, Form>, 4> form_keys{
    {{"folders", Form::folder}, {"data", Form::data}, {"programs", Form::program}, {"links", Form::link}}};
/// Of one folder. Each costs a file in every working copy.
constexpr std::size_t max_left_out = 2000;

std::vector<std::string> texts_in(const json::object& object, std::string_view key) {
    std::vector<std::string> texts;
    for (const json::value& text : json::array_in(object, key))
        if (text.is_string()) texts.emplace_back(support::path_of_stored_name(text.get_string()));
    return texts;
}

template <typename Texts>
json::array array_of_texts(const Texts& texts) {
    json::array array;
    for (const std::string& text : texts) array.emplace_back(support::stored_name(text));
    return array;
}

/// So that a league from someone else writes nothing outside its working copies.
void require_within(const fs::path& path, const fs::path& folder) {
    if (!support::lies_within(support::plain_path(path), folder))
        throw support::BadInput("{} lies outside the copy", path.string());
}

} // namespace

FrozenFiles FrozenFiles::read(const fs::path& file, const fs::path& top) {
    FrozenFiles frozen{support::plain_path(top)};
    read_json_file(file, [&](const json::object& object) {
        for (const auto& [key, form] : form_keys) {
            const json::object& files = json::object_in(object, key);
            for (const auto& listed : files) {
                const fs::path path = support::plain_path(frozen.top / support::path_of_stored_name(listed.key()));
                require_within(path, frozen.top);
                frozen.files[path] = {form, support::path_of_stored_name(json::text_in(files, listed.key()))};
            }
        }
        frozen.top_name = support::path_of_stored_name(json::text_in(object, "name")).filename();
        require_within(frozen.top / frozen.top_name, frozen.top);
        for (const std::string& name : texts_in(object, "left_out")) {
            require_within(frozen.top / name, frozen.top.parent_path());
            frozen.left_out.insert(name);
        }
        if (object.contains("original")) {
            const json::object& files = json::object_in(object, "original");
            frozen.original.emplace();
            for (const auto& listed : files)
                frozen.original->emplace(support::path_of_stored_name(listed.key()),
                                         json::text_in(files, listed.key()));
        }
        if (object.contains("build_variables")) frozen.build_variables = texts_in(object, "build_variables");
        if (object.contains("trial_seed"))
            frozen.trial_seed = static_cast<worlds::Seed>(json::integer_in(object, "trial_seed", 0, worlds::max_seed));
        if (object.contains("game_hash")) frozen.game_hash = json::text_in(object, "game_hash");
    });
    return frozen;
}

FrozenFiles FrozenFiles::of_copy(const fs::path& top) {
    FrozenFiles frozen{support::plain_path(top),
                       list_files({top}, [](const fs::path& path) { return path.filename() == "__pycache__"; })};
    hash_files(frozen.files);
    return frozen;
}

void FrozenFiles::require_whole() const {
    for (const auto& [path, file] : files)
        if (file.is_regular()) require_frozen(path, path, file.content);
}

void require_frozen(const fs::path& file, const fs::path& copy, const std::string& hash) {
    if (!stamp_of(file)) throw support::BadInput("{} is gone", support::shown_path(file));
    if (hash_of_file(copy) != hash)
        throw support::BadInput("{} has changed since it was frozen", support::shown_path(file));
}

void FrozenFiles::write(const fs::path& file) const {
    json::object object{{"name", support::stored_name(top_name)}, {"left_out", array_of_texts(left_out)}};
    for (const auto& [key, form] : form_keys) {
        json::object& listed = object[key].emplace_object();
        for (const auto& [path, each] : files)
            if (each.form == form)
                listed[support::stored_name(path.lexically_relative(top))] = support::stored_name(each.content);
    }
    if (original) {
        json::object& listed = object["original"].emplace_object();
        for (const auto& [name, hash] : *original) listed[support::stored_name(name)] = hash;
    }
    if (build_variables) object["build_variables"] = array_of_texts(*build_variables);
    if (trial_seed) object["trial_seed"] = *trial_seed;
    if (!game_hash.empty()) object["game_hash"] = game_hash;
    support::replace_file(file, json::to_text(object) + '\n');
    keep_as_private(file, top);
}

void FrozenFiles::note_left_out(const fs::path& original_top) {
    if (original_top.has_filename()) top_name = original_top.filename();
    Paths folders{original_top.parent_path()};
    for (const auto& [path, file] : files)
        if (file.form == Form::folder) folders.push_back(support::moved_path(path, top, original_top));
    std::error_code ignored;
    for (const fs::path& folder : folders) {
        const std::size_t most = left_out.size() + max_left_out;
        for (const fs::path& path : fs::directory_iterator(folder, ignored))
            if (left_out.size() < most && !files.contains(support::moved_path(path, original_top, top)) &&
                !is_litter(path))
                left_out.insert(path.lexically_relative(original_top).string() +
                                (fs::is_directory(path, ignored) ? "/" : ""));
    }
}

} // namespace arena
