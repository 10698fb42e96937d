#include "arena/results/recorded_files.hpp"

#include "arena/files/unhashed.hpp"

namespace arena {
namespace {

/// A file that matches or a build write has a word in its place.
bool is_hash(const std::string& text) { return text != written_file && text != built_file; }

} // namespace

void RecordedFiles::add(const std::string& its_fingerprint, const FileHashes* files, bool same_command) {
    bool agrees = false;
    bool differs = false;
    if (files != nullptr) {
        if (!hashes) hashes.emplace();
        for (const auto& [name, hash] : *files) {
            const auto [known, fresh] = hashes->try_emplace(name, hash);
            if (fresh || known->second == written_file) continue;
            if (is_hash(hash) && is_hash(known->second)) (hash == known->second ? agrees : differs) = true;
            if (differs && conflict.empty()) conflict = name;
            known->second = hash;
        }
    }
    if (!its_fingerprint.empty() && its_fingerprint != fingerprint) {
        fingerprint = its_fingerprint;
        if (fingerprints.insert(fingerprint).second && (differs || !agrees || !same_command)) ++versions;
    }
    if (differs) versions = std::max(versions, 2);
}

} // namespace arena
