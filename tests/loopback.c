/* A web server for the tests, on a free port of 127.0.0.1, which it prints. To GET /NAME it sends
 * the file NAME of its working folder just as it is, status line and all, so that a test can write
 * any reply. A named pipe makes a slow one. Requests are added to the file `requests`. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 14 };

static void read_request(int client, char request[BUFFER_SIZE]) {
    size_t size = 0;
    for (request[0] = 0; !strstr(request, "\r\n\r\n"); request[size] = 0) {
        ssize_t got = read(client, request + size, BUFFER_SIZE - 1 - size);
        if (got <= 0) return;
        size += (size_t)got;
    }
}

static void send_file(int client, const char *name) {
    int file = open(name, O_RDONLY);
    if (file < 0) {
        dprintf(client, "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
        return;
    }
    char bytes[BUFFER_SIZE];
    for (ssize_t got; (got = read(file, bytes, sizeof bytes)) > 0;)
        if (write(client, bytes, (size_t)got) != got) break;
    close(file);
}

static void answer(int client, int log) {
    char request[BUFFER_SIZE], name[100] = "";
    read_request(client, request);
    dprintf(log, "%s", request);
    sscanf(request, "GET /%99[^/? ]", name);
    send_file(client, name);
}

int main(void) {
    signal(SIGPIPE, SIG_IGN);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int server = socket(AF_INET, SOCK_STREAM, 0);
    int log = open("requests", O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (server < 0 || log < 0 || bind(server, (struct sockaddr *)&address, size) != 0 ||
        listen(server, 1) != 0 || getsockname(server, (struct sockaddr *)&address, &size) != 0) {
        perror("loopback");
        return 1;
    }
    dprintf(STDOUT_FILENO, "%d\n", ntohs(address.sin_port));
    for (int client; (client = accept(server, NULL, NULL)) >= 0; close(client)) answer(client, log);
    return 1;
}
