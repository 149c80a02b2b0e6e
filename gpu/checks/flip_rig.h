#pragma once

#include "gpu/checks/bench.h"

namespace seafire {

/// Of the tank that flipTank() sets up. Its floor is centred on the world's origin.
constexpr glm::dvec3 tankSize(1.2, 0.7, 0.3);
constexpr double tankLevel = 0.3;
constexpr double tankCell = 0.05;

/// Water at rest in a small box, with the solver's default settings.
Effect flipTank(const Bench& bench, const Values& values = {});

/// Makes the node "flip" a solver of another type, with the same id.
Effect solvedBy(const std::string& solver, Effect effect);

/// Gives the tank another box, and a block of liquid `lift` above the middle of its floor. Sizes count `unit`
/// metres. The number of cells is left to the caller.
void fillWithBlock(Effect& effect, double unit, glm::dvec3 box, glm::dvec3 block, double lift);

/// Wires in a force of `acceleration`, which is GLSL, that ends after `seconds`.
std::string attachPush(Effect& effect, const std::string& acceleration, double seconds);
/// The same with a force that swirls the liquid, and throws it up now here and now there.
std::string attachStirring(Effect& effect, double seconds);

/// In order of id.
std::vector<glm::dvec3> particlesOf(Simulation& simulation);
glm::dvec3 meanOf(const std::vector<glm::dvec3>& points);
/// The root mean square of x about the centre of mass, over that of y and z.
double elongationOf(const std::vector<glm::dvec3>& points);
double fastestParticle(Simulation& simulation);

/// An OBJ file that lasts as long as this does.
class MeshFile {
public:
    /// The lower half of a sphere around the origin: open, of no thickness, and with one face flipped.
    static MeshFile bowl(double radius);

    MeshFile(const MeshFile&) = delete;
    MeshFile& operator=(const MeshFile&) = delete;
    ~MeshFile();

    [[nodiscard]] std::string path() const { return m_path.string(); }

private:
    explicit MeshFile(const std::string& text);

    Path m_path;
};

/// Viscosity and surface tension, against closed forms.
std::vector<Check> flipStressChecks();

} // namespace seafire
