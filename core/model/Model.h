#pragma once

#include "core/base/SourceMap.h"
#include "core/model/SavedModel.h"
#include "core/model/StateView.h"

#include <filesystem>
#include <functional>

namespace swordsim {

/// A compiled design, loaded as a shared library.
class ModelLibrary {
public:
    /// `folder` has the files for $readmem. Throws Error.
    ModelLibrary(const std::filesystem::path& file, std::filesystem::path folder, const Catalog& catalog,
                 SourceMap sourceMap);

    /// Replaces the generated names of files in a message of the design by the user's names.
    std::string explain(const std::string& text) const { return sourceMap_.explain(text); }

    const abi::Library& abi() const { return *abi_; }
    const Layout& layout() const { return layout_; }
    const std::filesystem::path& folder() const { return folder_; }

private:
    std::shared_ptr<void> handle_;
    const abi::Library* abi_;
    std::filesystem::path folder_;
    SourceMap sourceMap_;
    Layout layout_;
};

/// One powered-on instance of a design. Create, run and destroy it on one thread. Whatever runs the design
/// throws Error if that stops itself, hangs or crashes; restore() must then follow.
class Model {
public:
    using Edges = abi::Instance::Edges;

    Model(std::shared_ptr<const ModelLibrary> library, std::uint64_t inputs);
    /// Starts from a saved state. That is much quicker than powering on and restoring, since it reads no memory files.
    Model(std::shared_ptr<const ModelLibrary> library, const SavedModel& saved);

    /// The pins and the watched signals are up to date in it, and the others after updateAll().
    StateView state() const { return {memory_, library_->layout()}; }
    std::uint64_t inputs() const { return *pins(Catalog::InputPins); }
    std::uint64_t outputs() const { return *pins(Catalog::OutputPins); }

    void updateAll();
    /// Brings only these signals up to date.
    void update(const std::vector<int>& wanted);
    /// Keeps these signals up to date on every edge.
    void watch(const std::vector<int>& watched);
    void setInputs(std::uint64_t inputs, Edges edges);
    void write(const Place& place, std::int64_t value);
    /// Gives each register and memory without an initial value a random one.
    void scramble(const Catalog& catalog, std::uint64_t seed);
    void run(abi::Batch& batch);
    /// What $display wrote since the last call.
    std::string takePrinted();

    SavedModel save() const { return {memory_, library_->abi().state, base_}; }
    void restore(const SavedModel& saved) { saved.restore(memory_); }

private:
    std::uint64_t* pins(int signal) const;
    void poke(const Place& place, std::uint64_t bits);
    /// Runs the design, and turns its failure into an Error.
    void attempt(const std::function<void()>& work);

    std::shared_ptr<const ModelLibrary> library_;
    std::unique_ptr<abi::Instance> instance_;
    std::span<std::byte> memory_;
    SavedModel::Base base_;
    std::vector<int> watched_;
};

} // namespace swordsim
