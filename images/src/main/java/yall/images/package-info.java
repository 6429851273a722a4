/** Turns the built jars into container images, with Jib and without a Docker engine. */
package yall.images;
