#include "core/model/Model.h"

#include "core/base/System.h"

#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <random>

namespace swordsim {
namespace {

std::vector<std::byte> difference(std::span<const std::byte> a, std::span<const std::byte> b) {
    std::vector<std::byte> result(a.begin(), a.end());
    // Most of a design's memory is ROM, which memcmp skips much faster than a loop would.
    constexpr std::size_t block = 512;
    for (std::size_t start = 0; start < a.size(); start += block) {
        const std::size_t size = std::min(block, a.size() - start);
        if (std::memcmp(&a[start], &b[start], size) == 0)
            std::memset(&result[start], 0, size);
        else
            for (std::size_t i = start; i < start + size; ++i)
                result[i] ^= b[i];
    }
    return result;
}

} // namespace

ModelLibrary::ModelLibrary(const std::filesystem::path& file, std::filesystem::path folder, const Catalog& catalog,
                           SourceMap sourceMap)
    : folder_(std::move(folder)), sourceMap_(std::move(sourceMap)) {
    handle_ = os::openLibrary(file);
    if (!handle_)
        throw Error(os::libraryError());
    const auto entry = reinterpret_cast<const abi::Library* (*)()>(os::findSymbol(handle_.get(), abi::entryPoint));
    if (!entry)
        throw Error({file}, "was built by another version of swordsim");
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
      base_(saved.base) {
    restore(saved);
}

std::uint64_t* Model::pins(int signal) const {
    return reinterpret_cast<std::uint64_t*>(&memory_[library_->layout()[signal]]);
}

void Model::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        throw Error(library_->explain(error.what()));
    }
}

void Model::updateAll() {
    attempt([&] { instance_->updateAll(); });
}

void Model::watch(const std::vector<int>& watched) {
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

SavedModel Model::save() const {
    const std::vector<std::byte> changed = difference(memory_, *base_);
    std::vector<std::byte> packed(ZSTD_compressBound(changed.size()));
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), changed.data(), changed.size(), 1);
    if (ZSTD_isError(size))
        throw Error(std::string("cannot save the design's state: ") + ZSTD_getErrorName(size));
    return {base_, {packed.data(), packed.data() + size}};
}

void Model::restore(const SavedModel& saved) {
    std::vector<std::byte> changed(saved.base->size());
    if (ZSTD_decompress(changed.data(), changed.size(), saved.difference.data(), saved.difference.size()) !=
        changed.size())
        throw Error("cannot restore the design's state");
    const std::vector<std::byte> memory = difference(changed, *saved.base);
    for (const abi::Region& region : library_->abi().state)
        std::memcpy(&memory_[region.offset], &memory[region.offset], region.size);
}

} // namespace swordsim
