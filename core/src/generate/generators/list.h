// One line for each generator, whose folder defines `const UcGenerator uc_NAME_generator`. Included once for each use.
UC_GENERATOR(topology)
UC_GENERATOR(cyclic)
UC_GENERATOR(sections)
UC_GENERATOR(growth)
