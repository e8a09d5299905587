// swordsim-build: the build's way into the code that turns a design into a model.

#include "core/project/build/Builder.h"
#include "core/project/build/RomPicture.h"

#include <QCoreApplication>
#include <QDir>

#include <iostream>

using namespace swordsim;

namespace {

void listFiles(const QString& source, const QString& output) {
    const DesignFile design = DesignFile::read(source);
    QDir().mkpath(output);
    writeRoms(design, output);
    std::cout << design.recipe.fpgaTop << '\n';
    for (const auto* sources : {&design.recipe.sources, &design.recipe.fpgaSources})
        for (const Quoted& path : *sources)
            std::cout << design.locate(path).toStdString() << '\n';
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    try {
        if (words.size() == 6 && words[1] == "model") {
            buildDesign({words[2], words[3], words[4], words[5], {}, true, true, true});
        } else if (words.size() == 4 && words[1] == "files") {
            listFiles(words[2], words[3]);
        } else {
            std::cerr << "swordsim-build model DESIGN OUTPUT WORK CACHE   builds a design\n"
                         "swordsim-build files DESIGN OUTPUT              writes its ROM files; prints its FPGA top, "
                         "then its sources\n";
            return 2;
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
