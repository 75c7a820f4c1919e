FROM docker.io/library/debian:bookworm-slim AS build
WORKDIR /src
COPY scripts/install-packages scripts/
RUN scripts/install-packages build
COPY CMakeLists.txt ./
COPY catalogue catalogue
COPY include include
COPY controller controller
# The program and the libraries that it loads. Their versions stay visible to scanners through dpkg's status.d.
RUN cmake -S . -B build -G Ninja && cmake --build build --target pod-diagnosis-controller \
 && install -D -s build/bin/pod-diagnosis-controller /image/pod-diagnosis-controller \
 && ldd /image/pod-diagnosis-controller | grep -o '/[^ ]*' | xargs cp --parents --dereference -t /image \
 && mkdir -p /image/var/lib/dpkg/status.d \
 && for package in $(find /image -name '*.so*' -printf '*/%f\n' | xargs dpkg -S | cut -d : -f 1 | sort -u); do \
      dpkg -s $package >/image/var/lib/dpkg/status.d/$package; done \
 && install -D -m 644 /usr/lib/os-release /image/etc/os-release

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENTRYPOINT ["/pod-diagnosis-controller"]
