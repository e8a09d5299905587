#include "core/model/Model.h"

#include "core/base/Faults.h"
#include "core/base/System.h"
#include "core/base/Translated.h"

#include <algorithm>
#include <functional>
#include <random>

namespace swordsim {

ModelLibrary::ModelLibrary(const std::filesystem::path& file, std::filesystem::path folder, const Catalog& catalog,
                           SourceMap sourceMap)
    : folder_(std::move(folder)), sourceMap_(std::move(sourceMap)) {
    handle_ = os::openLibrary(file);
    if (!handle_)
        throw Error(os::libraryError());
    const auto entry = reinterpret_cast<const abi::Library* (*)()>(os::findSymbol(handle_.get(), abi::entryPoint));
    if (!entry)
        throw Error({file}, translated("was built by another version of swordsim"));
    abi_ = entry();

    for (int signal = 0; signal < std::ssize(catalog.all()); ++signal)
        layout_.push_back(abi_->offsetOf(signal));
}

Model::Model(std::shared_ptr<const ModelLibrary> library, std::uint64_t inputs)
    : library_(std::move(library)), instance_(library_->abi().create()), memory_(instance_->memory()) {
    attempt([&] { instance_->powerOn(library_->folder().c_str(), inputs); });
    base_ = std::make_shared<std::vector<std::byte>>(memory_.begin(), memory_.end());
}

Model::Model(std::shared_ptr<const ModelLibrary> library, const SavedModel& saved)
    : library_(std::move(library)), instance_(library_->abi().create()), memory_(instance_->memory()),
      base_(saved.base()) {
    restore(saved);
}

std::uint64_t* Model::pins(int signal) const {
    return reinterpret_cast<std::uint64_t*>(&memory_[library_->layout()[signal]]);
}

void Model::attempt(const std::function<void()>& work) {
    os::Fault fault = os::Fault::None;
    try {
        fault = os::runGuarded(&library_->abi(), work);
    } catch (const std::runtime_error& error) {
        throw Error(library_->explain(error.what()));
    }
    if (fault == os::Fault::Crash)
        throw Error(
            translated("the design's model crashed; a very wide value or a very large function can cause that"));
    if (fault == os::Fault::Interruption)
        throw Error(translated("the design was stopped in the middle of a clock cycle"));
}

void Model::updateAll() {
    attempt([&] { instance_->updateAll(); });
}

void Model::update(const std::vector<int>& wanted) {
    // Watching a signal brings it up to date. The second call goes back to the signals that were watched before.
    attempt([&] {
        instance_->watch(wanted);
        instance_->watch(watched_);
    });
}

void Model::watch(const std::vector<int>& watched) {
    watched_ = watched;
    attempt([&] { instance_->watch(watched); });
}

void Model::setInputs(std::uint64_t inputs, Edges edges) {
    attempt([&] { instance_->setInputs(inputs, edges); });
}

void Model::run(abi::Batch& batch) {
    attempt([&] { instance_->run(batch); });
}

std::string Model::takePrinted() {
    return library_->explain(instance_->takePrinted());
}

void Model::write(const Place& place, std::int64_t value) {
    updateAll();
    poke(place, value);
    attempt([&] { instance_->takeEdits(Edges::Count); });
}

void Model::scramble(const Catalog& catalog, std::uint64_t seed) {
    updateAll();
    std::mt19937_64 random(seed);
    const std::function<void(const Place&)> fill = [&](const Place& place) {
        const Type& type = *place.type;
        for (int index = 0; type.kind == Type::Kind::UnpackedArray && index < type.count(); ++index)
            fill(place.element(type.low() + index));
        for (int lsb = 0; lsb < type.width; lsb += 64)
            poke({place.signal, place.byte, lsb, Type::bits(std::min(64, type.width - lsb))}, random());
    };
    for (int signal = Catalog::FirstOfDesign; signal < std::ssize(catalog.all()); ++signal)
        if (catalog[signal].holdsState() && !catalog[signal].hasInitialValue)
            fill(catalog.place(signal));
    attempt([&] { instance_->takeEdits(Edges::AreIgnored); });
}

void Model::poke(const Place& place, std::uint64_t bits) {
    const std::span<std::byte> bytes = memory_.subspan(library_->layout()[place.signal] + place.byte);
    for (int i = 0; i < place.type->width; ++i) {
        std::byte& byte = bytes[(place.lsb + i) / 8];
        const std::byte mask = std::byte{1} << (place.lsb + i) % 8;
        byte = (bits >> i & 1) != 0 ? byte | mask : byte & ~mask;
    }
}

} // namespace swordsim
