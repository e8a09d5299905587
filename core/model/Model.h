#pragma once

#include "core/base/SourceMap.h"
#include "core/model/StateView.h"
#include "core/model/loop/ModelAbi.h"

#include <filesystem>

namespace swordsim {

/// A Verilated design, loaded as a shared library.
class ModelLibrary {
public:
    enum class Shows { State, Everything };

    /// `folder` has the files for $readmem. Throws Error.
    ModelLibrary(const std::filesystem::path& file, std::filesystem::path folder, const Catalog& catalog,
                 SourceMap sourceMap, Shows shows);

    /// Why the design stopped, in the user's terms.
    std::string explain(const std::string& message) const;
    std::string explainFiles(const std::string& text) const { return sourceMap_.explain(text); }

    const abi::Library& abi() const { return *abi_; }
    const Layout& layout() const { return layout_; }
    const abi::Variable* variable(std::string_view name) const;
    std::unique_ptr<abi::Instance> instantiate(bool readingMemories) const;

private:
    std::shared_ptr<void> handle_;
    const abi::Library* abi_;
    std::filesystem::path folder_;
    SourceMap sourceMap_;
    std::map<std::string_view, const abi::Variable*> variables_;
    Layout layout_;
};

/// A model's memory at one moment, as a compressed difference from the model's first state.
struct SavedModel {
    const ModelLibrary* library = nullptr;
    std::shared_ptr<const std::vector<std::byte>> base;
    std::vector<std::byte> difference;
};

/// One powered-on instance of a design. Create, run and destroy it on one thread. Whatever runs the design
/// throws Error if that stops itself or hangs.
class Model {
public:
    Model(std::shared_ptr<const ModelLibrary> library, std::uint64_t inputs);
    /// Much quicker than powering on and restoring, since it reads no memory files.
    Model(std::shared_ptr<const ModelLibrary> library, const SavedModel& saved);

    const ModelLibrary& library() const { return *library_; }
    StateView state() const { return {memory_, library_->layout()}; }
    std::uint64_t inputs() const { return *pins(Catalog::InputPins); }
    std::uint64_t outputs() const { return *pins(Catalog::OutputPins); }

    void setInputs(std::uint64_t inputs);
    void write(const Place& place, std::int64_t value);
    /// Gives each register and memory without an initial value a random one.
    void scramble(const Catalog& catalog, std::uint64_t seed);
    void run(abi::Batch& batch);
    /// What $display wrote since the last call.
    std::string takePrinted();

    SavedModel save() const;
    /// Both also take the state of another build of the same design.
    void restore(const SavedModel& saved);
    void copyFrom(const Model& other) { load(other.library(), other.memory_); }

private:
    std::uint64_t* pins(int signal) const;
    void poke(const Place& place, std::uint64_t bits);
    void settle();
    void load(const ModelLibrary& source, std::span<const std::byte> memory);

    std::shared_ptr<const ModelLibrary> library_;
    std::unique_ptr<abi::Instance> instance_;
    std::span<std::byte> memory_;
    std::shared_ptr<const std::vector<std::byte>> base_;
};

} // namespace swordsim
